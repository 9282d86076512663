from rules.called_dice import corrected
from rules.model.actions import Amend, Told, ToldRoll
from rules.outcomes import Declaration


def test_a_wrong_number_is_put_right_in_an_amendment_too():
    def amended(number):
        told = Told(d20s=(ToldRoll(number=number),))
        return Declaration(actions=(), amendments=(Amend(told=told),))

    assert corrected(amended(20), 20, 17) == amended(17)

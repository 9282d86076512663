"""The network: a pretrained encoder, and a decoder that points."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from intents.cast import TRAITS
from intents.drafts import SYMBOLS, TIES
from intents.lexicon import BUCKETS
from intents.mentions import (
    BEST,
    CUE_NAMES,
    CUES,
    EXACT,
    FACTS,
    FITS,
    INITIALS,
    JOINED,
    MOST_WORDS,
    NAME,
    OTHER_NAME,
    SHAPES,
    WHOLE,
)

BASE = "sentence-transformers/all-MiniLM-L6-v2"
FROZEN, TUNED = 2, 4  # layers of the base model
WIDE, NARROW, HEADS, SORTS, MARKS = 384, 256, 4, 7, 7
NEVER = -1e4


def heads(rows: Tensor, count: int) -> Tensor:
    return rows.reshape(rows.shape[0], rows.shape[1], count, -1).transpose(1, 2)


def silent(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


def marks_of(ties: Tensor, used: Tensor, names: Tensor, due: Tensor) -> Tensor:
    """For each token and word: whether the word is yet to be explained, or near this step's own."""
    in_step = (ties[..., 3] @ names).clamp(max=1)
    explained = (in_step + ties[..., 4] @ names + used).clamp(max=1)
    left = due[:, None] * (1 - explained[..., None])
    begun = in_step.cumsum(-1).clamp(max=1)
    within = begun * (1 - (begun * left[..., 0]).cumsum(-1).clamp(max=1))
    passed = explained.flip(-1).cumsum(-1).flip(-1).clamp(max=1)
    return torch.cat([left, torch.stack([in_step, within, explained, passed], -1)], -1)


class Layer(nn.Module):
    """One of the base model's, without dropout: it costs more time than it saves."""

    def __init__(self, pretrained: nn.Module) -> None:
        super().__init__()
        own, after = pretrained.attention.self, pretrained.attention.output
        self.query, self.key, self.value = own.query, own.key, own.value
        self.mix, self.first_norm = after.dense, after.LayerNorm
        self.up, self.down = pretrained.intermediate.dense, pretrained.output.dense
        self.second_norm = pretrained.output.LayerNorm

    def forward(self, rows: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (heads(part(rows), 12) for part in (self.query, self.key, self.value))
        weights = (query @ key.transpose(2, 3) * 32**-0.5 + padding[:, None, None]).softmax(-1)
        rows = self.first_norm(rows + self.mix((weights @ value).transpose(1, 2).flatten(2)))
        return self.second_norm(rows + self.down(functional.gelu(self.up(rows))))


class Encoder(nn.Module):
    def __init__(self, base: nn.Module) -> None:
        super().__init__()
        start = base.embeddings
        places = (
            start.position_embeddings.weight[: MOST_WORDS + 2]
            + start.token_type_embeddings.weight[0]
        )
        self.register_buffer("places", places.detach())
        layers = [Layer(layer) for layer in base.encoder.layer[: FROZEN + TUNED]]
        self.first_norm = start.LayerNorm.requires_grad_(False)
        self.frozen = nn.ModuleList(layers[:FROZEN]).requires_grad_(False)
        self.tuned = nn.ModuleList(layers[FROZEN:])
        self.spelling = nn.Embedding(BUCKETS, 48, padding_idx=0)
        self.hints = nn.Linear(SORTS * FITS + SHAPES + 48, 128)
        self.cues = nn.Linear(CUES, 128)
        self.into_layers = nn.Linear(128, WIDE)
        self.narrowed = nn.Linear(2 * WIDE + 128, NARROW)
        self.order = nn.LSTM(NARROW, NARROW // 2, batch_first=True, bidirectional=True)
        self.norm = nn.LayerNorm(NARROW)
        self.fit, self.fit_word = nn.Linear(FITS, 16), nn.Linear(NARROW, 16)
        self.fit_sort, self.fit_out = nn.Linear(3, 16), nn.Linear(16, HEADS + 1)
        self.fit_plain = nn.Linear(FITS, HEADS + 1)
        self.found = nn.Linear(NARROW, 64)
        self.entity = nn.Sequential(
            nn.Linear(64 + FACTS + FITS, 96), nn.GELU(), nn.Linear(96, 96), nn.LayerNorm(96)
        )
        with torch.no_grad():
            self.spelling.weight *= 0.1
            self.into_layers.weight *= 0.3
            self.fit_plain.weight[:, [NAME, OTHER_NAME, INITIALS, WHOLE, BEST, JOINED, EXACT]] += (
                0.6
            )

    def forward(
        self,
        vectors: Tensor,
        hashes: Tensor,
        shapes: Tensor,
        cues: Tensor,
        fits: Tensor,
        facts: Tensor,
    ) -> tuple[Tensor, ...]:
        padding = (hashes[..., 0] == 0) * NEVER
        rows = self.first_norm(vectors + self.places[: vectors.shape[1]])
        for layer in self.frozen:
            rows = layer(rows, padding)
        given = [self.best_fits(fits, facts), shapes, self.spelling(hashes).sum(2)]
        hints = functional.gelu(self.hints(torch.cat(given, -1)) + self.cues(cues)[:, None])
        levels = [rows + self.into_layers(hints)]
        for layer in self.tuned:
            levels.append(layer(levels[-1], padding))
        both = functional.dropout(torch.cat(levels[2::2], -1), 0.1, self.training)
        words = self.narrowed(torch.cat([both, hints], -1)) * (padding == 0)[..., None]
        words = self.norm(words + self.order(words)[0] * 2)
        sorts = self.fit_sort(facts[..., :3])[:, None]
        gated = torch.relu(self.fit(fits) + 0.3 * self.fit_word(words)[:, :, None] + sorts)
        links = self.fit_out(gated) + self.fit_plain(fits)
        where = (2 * links[..., -1] + padding[..., None]).softmax(1).transpose(1, 2)
        entities = self.entity(torch.cat([where @ self.found(words), facts, fits.amax(1)], -1))
        # By head and word, so that the decoder's attention over words is a score for each entity.
        links = links[..., :-1].permute(0, 3, 1, 2).flatten(1, 2)
        return words, entities, links, where @ words, *self.namings(fits, facts, shapes)

    @staticmethod
    def namings(fits: Tensor, facts: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor]:
        """Which words may name each entity, and which are surely a power, creature or number."""
        labelled = torch.maximum(fits[..., INITIALS], fits[..., JOINED])
        loosely = torch.maximum(labelled, torch.maximum(fits[..., NAME], fits[..., OTHER_NAME]))
        surely = torch.maximum(labelled, torch.maximum(fits[..., BEST], fits[..., OTHER_NAME])) ** 2
        own = facts[..., TRAITS]
        sorts = (facts[..., 1] * (0.5 + 0.5 * own), facts[..., 0] * (1 - own) + facts[..., 2])
        due = [(surely * sort[:, None]).amax(2) for sort in sorts] + [shapes[..., 0]]
        return (1.4 * loosely - 0.2).clamp(0, 1).transpose(1, 2), torch.stack(due, -1)

    @staticmethod
    def best_fits(fits: Tensor, facts: Tensor) -> Tensor:
        """How well each word fits anything of each sort: an own power, a foe, and so on."""
        creature, power, band = facts[..., 0], facts[..., 1], facts[..., 2]
        own, friend, offered = facts[..., TRAITS], facts[..., TRAITS + 1], facts[..., TRAITS + 2]
        sorts = (
            power * own,
            power * (1 - own),
            creature * own,
            friend * (1 - own),
            creature * (1 - friend),
            band,
            offered,
        )
        return torch.cat([(fits * sort[:, None, :, None]).amax(2) for sort in sorts], -1)


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.out = nn.Linear(NARROW, NARROW), nn.Linear(NARROW, NARROW)
        self.leaning = silent(NARROW, HEADS * MARKS)

    def forward(
        self, state: Tensor, words: Tensor, marks: Tensor, padding: Tensor
    ) -> tuple[Tensor, Tensor]:
        leaning = self.leaning(state).reshape(state.shape[0], state.shape[1], HEADS, MARKS)
        bias = (leaning @ marks.transpose(2, 3)).transpose(1, 2) + padding[:, None, None]
        query, words = heads(self.query(state), HEADS), heads(words, HEADS)
        weights = (query @ words.transpose(2, 3) / 8 + bias).softmax(-1)
        return self.out((weights @ words).transpose(1, 2).flatten(2)), weights


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.symbols = nn.Embedding(len(SYMBOLS), NARROW)
        self.entity_in, self.start = nn.Linear(96, NARROW), nn.Linear(NARROW, NARROW)
        self.first, self.second = (nn.LSTM(NARROW, NARROW, batch_first=True) for _ in range(2))
        self.glance, self.look = Attention(), Attention()
        self.norms = nn.ModuleList(nn.LayerNorm(NARROW) for _ in range(4))
        self.think = nn.Sequential(nn.Linear(NARROW, 384), nn.GELU(), nn.Linear(384, NARROW))
        self.symbol_out, self.word_out = nn.Linear(NARROW, len(SYMBOLS)), nn.Linear(NARROW, NARROW)
        self.entity_out, self.gates = nn.Linear(NARROW, 96), nn.Linear(NARROW, HEADS + TIES)
        self.left, self.word_leaning = silent(2 * MARKS, NARROW), silent(NARROW, MARKS)
        with torch.no_grad():
            self.symbols.weight *= 0.5

    def table(self, words: Tensor, entities: Tensor, found: Tensor) -> Tensor:
        """What is fed back for each entity and word, after it is pointed at."""
        return torch.cat([self.entity_in(entities) + 0.5 * found, 0.7 * words], 1)

    def forward(
        self, fed: Tensor, ties: Tensor, used: Tensor, memory: Tensor, words: Tensor,
        entities: Tensor, links: Tensor, names: Tensor, due: Tensor, padding: Tensor,
    ) -> tuple[Tensor, Tensor]:  # fmt: skip
        marks = marks_of(ties, used, names, due) * (padding == 0)[:, None, :, None]
        summary = torch.cat([marks.amax(2), (marks * (1 - marks[..., -1:])).amax(2)], -1)
        state = fed + self.start(words[:, :1]) + 3 * self.left(summary)
        moved, first = self.first(state, (memory[0:1], memory[1:2]))
        state = self.norms[0](state + 3 * moved)
        state = self.norms[1](state + self.glance(state, words, marks, padding)[0])
        moved, second = self.second(state, (memory[2:3], memory[3:4]))
        state = state + 3 * moved
        seen, weights = self.look(state, words, marks, padding)
        state = self.norms[2](state + seen)
        state = self.norms[3](state + self.think(state))
        gates = self.gates(state)
        weights = weights.transpose(1, 2) * (1 + gates[..., :HEADS, None])
        pointed = weights.flatten(2) @ links + self.entity_out(state) @ entities.transpose(1, 2) / 8
        pointed = pointed + 2 * (ties @ gates[..., HEADS:, None])[..., 0]
        worded = self.word_out(state) @ words.transpose(1, 2) / 12
        worded = worded + (marks @ self.word_leaning(state)[..., None])[..., 0]
        scores = [self.symbol_out(state), pointed, worded]
        return torch.cat(scores, -1), torch.cat([*first, *second])


class Network(nn.Module):
    def __init__(self, base: nn.Module) -> None:
        super().__init__()
        self.encoder, self.decoder = Encoder(base), Decoder()

    def forward(
        self, inputs: dict[str, Tensor], before: Tensor, ties: Tensor, used: Tensor
    ) -> Tensor:
        """The scores of every token, after each of those `before`."""
        words, entities, links, found, *namings = self.encoder(**inputs)
        table = self.decoder.table(words, entities, found)
        at = (before - len(SYMBOLS)).clamp(min=0)[..., None].expand(-1, -1, NARROW)
        symbols = self.decoder.symbols(before.clamp(max=len(SYMBOLS) - 1))
        fed = torch.where((before < len(SYMBOLS))[..., None], symbols, table.gather(1, at))
        padding = (inputs["hashes"][..., 0] == 0) * NEVER
        memory = torch.zeros(4, len(before), NARROW)
        return self.decoder(fed, ties, used, memory, words, entities, links, *namings, padding)[0]


def load(network: Network, stored: dict[str, Tensor], grammar: str) -> None:
    """Words that the grammar has gained since are seldom written until they are trained."""
    weights, own = dict(stored), network.state_dict()
    own["decoder.symbol_out.bias"].fill_(-3)
    was = grammar.split()
    cut = was.index(CUE_NAMES[0], was.index(CUE_NAMES[1]) - 1)
    for name, axis, old, new in (
        ("decoder.symbols.weight", 0, was[:cut], SYMBOLS),
        ("decoder.symbol_out.weight", 0, was[:cut], SYMBOLS),
        ("decoder.symbol_out.bias", 0, was[:cut], SYMBOLS),
        ("encoder.cues.weight", 1, was[cut:], CUE_NAMES),
    ):
        learned = dict(zip(old, weights[name].unbind(axis), strict=True))
        fresh = zip(new, own[name].unbind(axis), strict=True)
        weights[name] = torch.stack([learned.get(word, row) for word, row in fresh], axis)
    network.load_state_dict(weights)

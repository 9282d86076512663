def test_a_pipe_goes_on_from_a_file_only_when_told_to(mapless, ford, tmp_path):
    written = (tmp_path / "ford.yaml").read_text("utf-8")

    assert "--edit" in mapless("new ford.yaml", "one more bandit").err
    assert "is as it was" in mapless("new ford.yaml --edit", "show").out
    assert mapless("new ford.yaml --edit", "one more bandit").status == 0
    assert (tmp_path / "ford.yaml").read_text("utf-8") == written.replace("count: 2", "count: 3")

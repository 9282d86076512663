"""Writes a checkpoint as the files that the product reads: `python -m training.export FOLDER`."""

import argparse
import shutil
import tempfile
from pathlib import Path
from random import Random

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from transformers import AutoModel

from intents.drafts import TIES
from intents.lexicon import Lexicon
from intents.model import FOLDER, SEEN, grammar
from training.examples import example_of
from training.generator import generated
from training.network import BASE, NARROW, Network, load


class Looking(nn.Module):
    """Once a line."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        words, entities, links, found, names, due = self.network.encoder(*inputs)
        decoder = self.network.decoder
        table = torch.cat([decoder.symbols.weight, decoder.table(words, entities, found)[0]])
        return table, words, entities, links, names, due


class Writing(nn.Module):
    """Once a token, for every draft in the beam."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.decoder = network.decoder

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        return self.decoder(*inputs, padding=torch.zeros_like(inputs[-1][..., 0]))


def write(
    module: nn.Module, inputs: dict[str, tuple[Tensor, dict]], outputs: list[str], file: Path
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / file.name
        torch.onnx.export(
            module.eval(),
            tuple(sample for sample, _ in inputs.values()),
            whole,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            dynamo=False,
        )
        # Seven bits, because processors without VNNI overflow on eight.
        quantize_dynamic(whole, file, ["MatMul", "LSTM"], per_channel=True, reduce_range=True)


def export(folder: Path, to: Path) -> None:
    network = Network(AutoModel.from_pretrained(BASE))
    saved = torch.load(folder / "checkpoint.pt")
    load(network, saved["average"], saved["grammar"])
    to.mkdir(exist_ok=True)
    shutil.copy(folder / "lexicon.npz", to)
    line = next(generated(1, Random(0)))
    sample = example_of(line, Lexicon(to / "lexicon.npz"), ["orc"], Random(0)).inputs
    axes = {"cues": {}, "fits": {1: "word", 2: "entity"}, "facts": {1: "entity"}}
    inputs = {k: (torch.from_numpy(v)[None], axes.get(k, {1: "word"})) for k, v in sample.items()}
    write(Looking(network), inputs, ["table", *SEEN], to / "encoder.onnx")
    with torch.no_grad():
        _, words, entities, links, names, due = Looking(network)(
            *(sample for sample, _ in inputs.values())
        )
    inputs = {
        "fed": (torch.zeros(2, 1, NARROW), {0: "draft"}),
        "ties": (torch.zeros(2, 1, entities.shape[1], TIES), {0: "draft", 2: "entity"}),
        "used": (torch.zeros(2, 1, words.shape[1]), {0: "draft", 2: "word"}),
        "memory": (torch.zeros(4, 2, NARROW), {1: "draft"}),
        "words": (words, {1: "word"}),
        "entities": (entities, {1: "entity"}),
        "links": (links, {1: "link", 2: "entity"}),
        "names": (names, {1: "entity", 2: "word"}),
        "due": (due, {1: "word"}),
    }
    write(Writing(network), inputs, ["scores", "remembered"], to / "decoder.onnx")
    (to / "grammar.txt").write_text(grammar(), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of the checkpoint")
    parser.add_argument("--to", type=Path, default=FOLDER)
    args = parser.parse_args()
    export(args.folder, args.to)

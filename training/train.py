"""Trains the reader: `python -m training.train FOLDER`. Run again, it goes on where it stopped."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn
from transformers import AutoModel, AutoTokenizer

from intents.drafts import SYMBOLS
from intents.lexicon import Lexicon
from intents.model import grammar
from training.examples import Example, UnspeakableError, example_of
from training.generator import generated
from training.network import BASE, NEVER, Network, load
from training.notation import Line, read_lines, written
from training.optimizer import BETAS, DECAY, RotatedAdam
from training.scenes import WORDS
from training.variations import amid_talk, interrupting, joined, out_of_turn, varied

ROUND = 6000  # lines between checkpoints
BATCH_WORDS, BATCHES_A_STEP = 800, 2
GENERATED_SHARE = 0.16
EASY, EASY_REST = 0.05, 2.2  # a line with less loss sits out this many turns
PROMISED_REST = 0.4  # the examples in the docs come round more often
JOINED_SHARE = 0.25
AMID_TALK_SHARE = 0.17
INTERRUPTING_SHARE = 0.25
OUT_OF_TURN_SHARE = 0.2
WARMING_UP = 0.6  # rounds
COOLING = 0.5  # of all the rounds
# It is the running average of the weights that is exported, so a stopped run is of use too.
keep_average = get_ema_multi_avg_fn(0.994)
HAS_HALVES = torch.cpu._is_avx512_bf16_supported()  # twice as fast with, far slower without
RATES = {"pretrained": 1.8e-4, "other": 1.5e-3, "matrices": 1e-3}


def lexicon_of(base: torch.nn.Module, file: Path) -> Lexicon:
    if not file.exists():
        vocabulary = AutoTokenizer.from_pretrained(BASE).get_vocab()
        pieces = sorted(p for p in vocabulary if p.isascii() and not p.startswith("[unused"))
        table = base.embeddings.word_embeddings.weight.detach().numpy()[
            [vocabulary[p] for p in pieces]
        ]
        scales = np.abs(table).max(1) / 63
        names = np.frombuffer("\n".join(pieces).encode(), np.uint8)
        rounded = np.round(table / scales[:, None]).astype(np.int8)
        np.savez_compressed(file, table=rounded, scales=scales, centre=table.mean(0), pieces=names)
    return Lexicon(file)


def padded(arrays: list[np.ndarray]) -> Tensor:
    whole = np.zeros((len(arrays), *np.max([one.shape for one in arrays], 0)), arrays[0].dtype)
    for at, one in enumerate(arrays):
        whole[(at, *map(slice, one.shape))] = one
    return torch.from_numpy(whole)


def loss_of(network: Network, batch: list[Example]) -> Tensor:
    inputs = {name: padded([one.inputs[name] for one in batch]) for name in batch[0].inputs}
    starts = {"symbol": 0, "entity": len(SYMBOLS), "word": len(SYMBOLS) + inputs["facts"].shape[1]}
    tokens = padded([np.array([0, *(starts[t.sort] + t.at for t in one.tokens)]) for one in batch])
    masks = [
        padded([np.array([step[n] for step in one.allowed]) for one in batch]) for n in range(3)
    ]
    allowed = torch.cat(masks, -1)
    ties, used = padded([one.ties for one in batch]), padded([one.used for one in batch])
    with torch.autocast("cpu", enabled=HAS_HALVES):
        scores = network(inputs, tokens[:, :-1], ties, used)
    chances = scores.float().masked_fill(~allowed, NEVER).log_softmax(-1)
    return -(chances.gather(2, tokens[:, 1:, None])[..., 0] * allowed.any(-1)).sum(1)


def batches_of(examples: list[Example], random: Random) -> list[list[Example]]:
    """Lines of like length, with labels of like length, so that little is spent on padding."""
    batches: list[list[Example]] = []
    by_length = defaultdict(list)
    for one in examples:
        by_length[round(4 * np.log(len(one.inputs["hashes"])))].append(one)
    for alike in by_length.values():
        alike.sort(key=lambda one: len(one.tokens))
        count = -(-sum(len(one.inputs["hashes"]) for one in alike) // BATCH_WORDS)
        cuts = np.linspace(0, len(alike), count + 1).round().astype(int)
        batches += [alike[start:end] for start, end in pairwise(cuts)]
    random.shuffle(batches)
    return batches


@cache
def sound_lines(page: str) -> list[Line]:
    return [one for one in read_lines(page.splitlines()) if isinstance(one, Line)]


def key_of(line: Line) -> str:
    return f"{line.scene} {line.text}"


def lines_of(folders: list[Path], seen: dict[str, float], random: Random) -> Iterator[Line]:
    """A round of lines: those whose turn has come, and new ones from the generator."""
    lines = {key_of(line): line for folder in folders for line in written(folder)}
    pages = (file.read_text("utf-8") for folder in folders for file in folder.glob("*manual.txt"))
    promised = {key_of(one) for page in pages for one in sound_lines(page)}
    by_speaker, talk = defaultdict(list), defaultdict(list)
    for line in lines.values():
        by_speaker[line.scene, line.actor].append(line)
        talk[line.scene] += [] if line.readings[0] or line.asked else [line]
    order = sorted(lines, key=lambda key: seen.get(key, 0) + 1.5 * random.random())
    chosen = order[: round(ROUND * (1 - GENERATED_SHARE))]
    floor = np.percentile([seen.get(key, 0) for key in order], 75).item() - 2.5
    for key in chosen:
        seen[key] = max(seen.get(key, 0), floor) + (PROMISED_REST if key in promised else 1)
        line = lines[key]
        if (roll := random.random()) < JOINED_SHARE:
            line = joined(line, by_speaker[line.scene, line.actor], random)
        elif roll > 1 - AMID_TALK_SHARE and line.readings[0] and len(line.text) < 110:
            line = amid_talk(line, talk[line.scene], random)
        elif random.random() < OUT_OF_TURN_SHARE:
            line = out_of_turn(line, random)
        yield interrupting(line, random) if random.random() < INTERRUPTING_SHARE else line
    yield from generated(ROUND - len(chosen), random)


def optimizers_of(network: Network) -> list[torch.optim.Optimizer]:
    """Their groups are in the order of RATES."""
    groups: dict[str, list[Tensor]] = {name: [] for name in RATES}
    for name, weights in network.named_parameters():
        is_matrix = weights.ndim == 2 and not name.endswith(("spelling.weight", "symbols.weight"))
        group = "pretrained" if ".tuned." in name else "matrices" if is_matrix else "other"
        groups[group] += [weights] if weights.requires_grad else []
    plain = [{"params": groups[name]} for name in ("pretrained", "other")]
    adam = torch.optim.AdamW(plain, betas=BETAS, weight_decay=DECAY, fused=True)
    return [adam, RotatedAdam(groups["matrices"])]


def learn(network: Network, optimizers: list[torch.optim.Optimizer], pace: float) -> None:
    groups = [group for optimizer in optimizers for group in optimizer.param_groups]
    for group, rate in zip(groups, RATES.values(), strict=True):
        group["lr"] = rate * pace
    torch.nn.utils.clip_grad_norm_(network.parameters(), 4)
    for optimizer in optimizers:
        optimizer.step()
    network.zero_grad()


def train(folder: Path, rounds: int, sources: list[Path]) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    base = AutoModel.from_pretrained(BASE)
    lexicon, network = lexicon_of(base, folder / "lexicon.npz"), Network(base)
    optimizers, saved = optimizers_of(network), {"round": 0, "began": 0, "seen": {}}
    average, saved["grammar"] = deepcopy(network), grammar()
    if (checkpoint := folder / "checkpoint.pt").exists():
        saved = torch.load(checkpoint)
        load(network, saved["network"], saved["grammar"])
        load(average, saved["average"], saved["grammar"])
        if saved["grammar"] == grammar():
            for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
                optimizer.load_state_dict(state)
        else:
            saved |= {"grammar": grammar(), "began": saved["round"]}
    strangers = sorted({w for w in str(WORDS).lower().replace("_", " ").split() if w.isalpha()})
    for number in range(saved["round"], rounds):
        random, examples, began, loss = Random(number), [], time.process_time(), 0.0
        seen = saved["seen"]
        for line in lines_of(sources, seen, random):
            with suppress(UnspeakableError):
                examples.append(example_of(varied(line, random), lexicon, strangers, random))
                examples[-1].key = key_of(line)
        batches = batches_of(examples, random)
        for at, batch in enumerate(batches):
            losses = loss_of(network, batch)
            (losses.sum() / 64).backward()
            loss += losses.sum().item()
            for one, its_loss in zip(batch, losses.tolist(), strict=True):
                if its_loss < EASY and one.key in seen:
                    seen[one.key] += EASY_REST - 1
            if (len(batches) - at) % BATCHES_A_STEP == 1:
                done = number + (at + 1) / len(batches)
                warmth = (done - saved["began"]) / WARMING_UP
                learn(network, optimizers, min(warmth, 1, (rounds - done) / (COOLING * rounds)))
                keep_average(list(average.parameters()), list(network.parameters()), None)
        saved |= {"round": number + 1, "network": network.state_dict()}
        saved["average"] = average.state_dict()
        saved["optimizers"] = [one.state_dict() for one in optimizers]
        torch.save(saved, folder / "partial.pt")
        (folder / "partial.pt").replace(checkpoint)
        report = f"loss {loss / len(examples):.3f}, {time.process_time() - began:.0f} s"
        print(f"{time.strftime('%X')} round {number + 1} of {rounds}: {report}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint")
    parser.add_argument("--rounds", type=int, default=120, help=f"of {ROUND} lines each")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument(
        "--lines", type=Path, nargs="+", default=[Path(__file__).with_name("lines")]
    )
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    args.folder.mkdir(exist_ok=True)
    train(args.folder, args.rounds, args.lines)

"""Whisper's published weights as a CTranslate2 model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file

TIMESTAMP_STEP = 0.02  # seconds
Spec = Any  # CTranslate2's layer specifications have no types


def convert_whisper(original: Path, converted: Path) -> None:
    config, generation, tokenizer = (
        json.loads((original / f"{name}.json").read_text("utf-8"))
        for name in ("config", "generation_config", "tokenizer")
    )
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(load_file(original / "model.safetensors"))
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    spec.register_vocabulary(_vocabulary(tokenizer, config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    converted.mkdir()
    spec.save(str(converted))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(original / name, converted / name)


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens: list[str] = sorted(ids, key=ids.get)
    return tokens + [f"<|{step * TIMESTAMP_STEP:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    def __init__(self, tensors: dict[str, NDArray[Any]]) -> None:
        self._tensors = tensors

    def fill_encoder(self, encoder: Spec) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Spec) -> None:
        # Whisper reads words in and scores them on the way out with the same matrix.
        decoder.embeddings.weight = self._get("decoder.embed_tokens.weight")
        decoder.projection.weight = decoder.embeddings.weight
        self._stack(decoder, "decoder")
        for number, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._attention(layer.attention, name, ("q", "kv"))

    def _stack(self, stack: Spec, name: str) -> None:
        stack.position_encodings.encodings = self._get(f"{name}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(stack.layer):
            inside = f"{name}.layers.{number}"
            self._attention(layer.self_attention, f"{inside}.self_attn", ("qkv",))
            self._linear(layer.ffn.linear_0, f"{inside}.fc1")
            self._linear(layer.ffn.linear_1, f"{inside}.fc2")
            self._norm(layer.ffn.layer_norm, f"{inside}.final_layer_norm")

    def _attention(self, attention: Spec, name: str, fused: tuple[str, ...]) -> None:
        """CTranslate2 wants the projections that share an input stacked into one."""
        for linear, letters in zip(attention.linear, fused, strict=False):
            self._linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self._linear(attention.linear[-1], f"{name}.out_proj")
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _linear(self, linear: Spec, *names: str) -> None:
        linear.weight = np.concatenate([self._get(f"{name}.weight") for name in names])
        linear.bias = np.concatenate([self._bias(name) for name in names])

    def _bias(self, name: str) -> NDArray[np.float32]:
        if name.endswith("k_proj"):  # keys have none
            return np.zeros(len(self._get(f"{name}.weight")), np.float32)
        return self._get(f"{name}.bias")

    def _norm(self, norm: Spec, name: str) -> None:
        norm.gamma, norm.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> NDArray[np.float32]:
        return self._tensors[f"model.{name}"].astype(np.float32, copy=False)

"""Adam in the eigenbasis of each matrix's inputs: one side of SOAP (Vyas and others, 2024).

The decoder starts from nothing, and two cores allow it only a few thousand steps.
"""

import torch

BETAS = (0.9, 0.98)
DECAY = 0.03
EVERY = 12  # steps between new bases


class RotatedAdam(torch.optim.Optimizer):
    def __init__(self, matrices: list[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for matrix in self.param_groups[0]["params"]:
            slope, state = matrix.grad, self.state[matrix]
            if not state:
                spread = slope.T @ slope
                basis = torch.linalg.eigh(spread + 1e-12 * torch.eye(len(spread)))[1].flip(1)
                zeros = torch.zeros_like(matrix)
                state |= {"count": 0, "spread": spread, "basis": basis}
                state |= {"mean": zeros, "square": zeros.clone()}
            state["count"] = count = state["count"] + 1
            turned = slope @ state["basis"]
            state["mean"].lerp_(turned, 1 - BETAS[0])
            state["square"].lerp_(turned.square(), 1 - BETAS[1])
            scale = (state["square"] / (1 - BETAS[1] ** count)).sqrt_().add_(1e-7)
            change = (state["mean"] / scale) @ state["basis"].T
            matrix.mul_(1 - rate * DECAY).sub_(change, alpha=rate / (1 - BETAS[0] ** count))
            if count % 3 == 0:
                state["spread"].lerp_(slope.T @ slope, 0.1)
            if count % EVERY == 0:
                _turn(state)


def _turn(state: dict) -> None:
    """One step of power iteration, with the columns in order so that `square` stays theirs."""
    old = state["basis"]
    stretched = state["spread"] @ old
    order = (old * stretched).sum(0).argsort(descending=True)
    state["basis"] = torch.linalg.qr(stretched[:, order] + 1e-12 * old[:, order])[0]
    state["mean"] = state["mean"] @ (old.T @ state["basis"])
    state["square"] = state["square"][:, order]

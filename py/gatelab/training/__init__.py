"""The training loop and its optimisers."""

from gatelab.training.loop import Progress, train, train_in_pieces
from gatelab.training.optimisers import SGD, Adam, Optimiser, clipped, norm

__all__ = ["SGD", "Adam", "Optimiser", "Progress", "clipped", "norm", "train", "train_in_pieces"]

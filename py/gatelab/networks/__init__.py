"""Cells wired into networks, with backpropagation through time."""

from gatelab.networks.batch import Batch
from gatelab.networks.design import Design
from gatelab.networks.losses import LossName, softmax
from gatelab.networks.network import Gradients, Network, OpenLayer
from gatelab.networks.readers import ManyToMany, ManyToOne
from gatelab.networks.starts import Start
from gatelab.networks.writers import EncoderDecoder, OneToMany

__all__ = [
    "Batch",
    "Design",
    "EncoderDecoder",
    "Gradients",
    "LossName",
    "ManyToMany",
    "ManyToOne",
    "Network",
    "OneToMany",
    "OpenLayer",
    "Start",
    "softmax",
]

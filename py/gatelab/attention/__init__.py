"""Self-attention, which reads a sequence with no recurrence."""

from gatelab.attention.layer import SelfAttention
from gatelab.attention.network import AttentionNetwork

__all__ = ["AttentionNetwork", "SelfAttention"]

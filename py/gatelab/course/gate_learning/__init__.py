"""A tiny LSTM learns for itself when to open its input gate."""

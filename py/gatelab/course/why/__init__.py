"""The short answer to why an LSTM remembers, at `#/why` and on the home page."""

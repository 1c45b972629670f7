"""The one error that the library raises for input it cannot use."""

from gatelab.messages import word


class Refusal(ValueError):
    """Bad input, as a message code and its values, so that each interface words it in its user's language."""

    def __init__(self, code: str, /, **values: str | float) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return word(self.code, self.values)

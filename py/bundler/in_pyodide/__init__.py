"""Scripts that the build runs inside Pyodide, with the checkout at /repo and the build cache at /cache."""

"""The build steps. They need only the standard library, pip and Node.js."""

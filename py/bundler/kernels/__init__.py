"""Writes the browser's training kernels, in WebAssembly SIMD, from the cells' own code. See docs/kernels.md."""

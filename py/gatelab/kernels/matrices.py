"""The one matrix product, where training spends most of its time."""

from gatelab.kernels.wasm import Code, Floats, Int, Pointer

BLOCK = 64  # rows of X at a time, which then stay in the processor's cache
SUMS = 32  # in a tile: eight vectors, which is half of the registers and enough to keep the multipliers busy


def product(
    code: Code,
    C: Pointer,
    A: Pointer,
    X: Pointer,
    rows: Int,
    depth: Int,
    columns: Int,
    A_row: Int,
    A_column: Int,
    X_row: Int,
    adding: Int,
) -> None:
    """C = A X, or C += A X if `adding`. A is read through its two strides, so its transpose is free."""

    def tile(i: Int, j: Int, height: int, width: Int | int) -> None:
        """A piece of C small enough to stay in registers while its sums build up."""
        offsets, words = (range(0, width, 4), 4) if isinstance(width, int) else (range(1), width)
        places = [code.let(C + ((i + row) * columns + j)) for row in range(height)]
        sums = {(row, offset): code.let(Floats.of(0)) for row in range(height) for offset in offsets}
        a, x = code.let(A + (i * A_row + first * A_column)), code.let(X + (first * X_row + j))
        with code.loop(length):
            # A vector that only one row needs is not worth a register.
            xs = {offset: code.let(x.load(offset)) if height > 1 else x.load(offset) for offset in offsets}
            for row in range(height):
                factor = code.let((a + A_row * row).splat())
                for offset in offsets:
                    code.set(sums[row, offset], sums[row, offset] + factor * xs[offset])
            code.set(a, a + A_column)
            code.set(x, x + X_row)
        with code.when(adding + first):
            for (row, offset), total in sums.items():
                code.set(total, total + places[row].load(offset))
        for (row, offset), total in sums.items():
            code.store(places[row], total, words, offset)

    with code.loop(depth, BLOCK) as first:
        length = code.let(Int.apply("select", BLOCK, depth - first, Int.apply("gt_s", depth - first, BLOCK)))
        for i, band in code.chunks(rows, 4, 1):
            assert isinstance(band, int)
            for j, width in code.chunks(columns, *((16, 8, 4) if band > 1 else (32, 16, 4))):
                height = min(band, SUMS // width) if isinstance(width, int) else band
                for row in range(0, band, height):
                    tile(i + row, j, height, width)

"""The one matrix product, where training spends most of its time."""

from gatelab.kernels import IN_BROWSER
from gatelab.kernels.wasm import Code, Floats, Int, Pointer

BLOCK = 64  # rows of X at a time, which then stay in the processor's cache
# The tile, and how far its loop is unrolled, that measured fastest in V8 and in wasmtime. The sums come out the same.
HEIGHT, WIDTH, TURNS = (4, 8, (4, 1)) if IN_BROWSER else (2, 16, (1,))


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
        for _, turns in code.chunks(length, *(TURNS if (height, width) == (HEIGHT, WIDTH) else (1,))):
            assert isinstance(turns, int)
            for _ in range(turns):
                xs = {offset: code.let(x.load(offset)) for offset in offsets}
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
        for i, height in code.chunks(rows, HEIGHT, 1):
            assert isinstance(height, int)
            for j, width in code.chunks(columns, *((WIDTH, 4) if height == HEIGHT else (32, 16, 4))):
                tile(i, j, height, width)

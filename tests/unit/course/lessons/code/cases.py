"""Ways to get each exercise right, and ways to get it wrong, as students write them."""

from gatelab.course.lessons.code import lab as code

SHEETS = code.sheets("ko")["sheets"]
IMPORTS = "import math\nimport numpy as np\n"


def changed(name, *edits):
    """The worked solution with each (old, new) pair of texts replaced."""
    source = SHEETS[name]["solution"]
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


RIGHT = [
    ("sigmoid", "def sigmoid(a): return np.exp(a) / (np.exp(a) + 1)"),
    ("sigmoid", "sigmoid = lambda z: (1 + np.tanh(z / 2)) / 2"),
    ("sigmoid", "def sigmoid(a): return [1 / (1 + math.e ** -v) for v in a]"),
    ("sigmoid", "def sigmoid(a): return 1 / (1 + np.exp(-a.astype('float32')))"),
    ("rnn", "def rnn_step(x, h, W, U, b): return np.tanh(b + np.hstack([W, U]).dot(np.r_[x, h]))"),
    ("rnn", "def rnn_step(x, h, W, U, b):\n b += x @ W.T\n b += h @ U.T\n return np.tanh(b, out=b)"),
    (
        "rnn",
        "def rnn_step(x, h, W, U, b):\n return [math.tanh(sum(W[k] * x) + U[k] @ h + b[k]) for k in range(len(b))]",
    ),
    ("lstm", changed("lstm", "f, i, candidate, o, c, h", "dict(h=h, c=c, f=f, i=i, o=o, candidate=candidate)")),
    ("lstm", changed("lstm", "c = f * c_prev + i * candidate", "c = c_prev; c *= f; c += i * candidate")),
    ("lstm", changed("lstm", "from gatelab import sigmoid", "def sigmoid(a): return 1 / (1 + np.exp(-a))")),
    ("gru", changed("gru", "(1 - z) * h_prev + z * candidate", "h_prev + z * (candidate - h_prev)")),
    (
        "gru",
        changed("gru", 'U["h"] @ (r * h_prev)', '(U["h"] * r) @ h_prev', "z, r, candidate, h", "[z,r,candidate,h]"),
    ),
    ("windows", changed("windows", "return X, y", "return np.array(X, dtype=int), tuple(y)")),
    (
        "windows",
        "def make_windows(s, w, k):\n return np.lib.stride_tricks.sliding_window_view(s[:-k], w), s[w + k - 1 :]",
    ),
    ("mape", "def mape(y, p): return math.nan if 0 in y else sum(abs(1 - b / a) for a, b in zip(y, p)) * 100 / len(y)"),
    ("mape", "def mape(y, p):\n m = abs((p - y) / y).mean() * 100\n return m if np.isfinite(m) else float('nan')"),
    (
        "direction",
        "def direction_accuracy(x, y, p):\n hits = [(b - a) * (c - a) > 0 for a, b, c in zip(x, y, p) if a != b]\n"
        " return sum(hits) / len(hits) if hits else math.nan",
    ),
    ("direction", "def direction_accuracy(x, y, p): return np.sum((y - x) * (p - x) > 0) / np.sum(y != x)"),
]

C, H = "f * c_prev + i * candidate", "o * np.tanh(c)"
RESET, BLEND = 'U["h"] @ (r * h_prev)', "(1 - z) * h_prev + z * candidate"
COUNT, LABEL = "len(series) - window - horizon + 1", "start + window - 1 + horizon"
RATIO, HITS = "np.abs(actual - predicted) / np.abs(actual)", "real[moved] == called[moved]"

# The exercise, the first quantity that differs, the hint, and the edits that make the mistake.
MISTAKES = [
    ("sigmoid", "s", "sigmoid_sign", "-a", "a"),
    ("sigmoid", "s", "sigmoid_brackets", "(1 + np.exp(-a))", "1 + np.exp(-a)"),
    ("sigmoid", "s", "sigmoid_minus", "1 +", "1 -"),
    ("sigmoid", "s", "sigmoid_tanh", "1 / (1 + np.exp(-a))", "np.tanh(a)"),
    ("sigmoid", "s", "nearly", "np.exp(-a)", "2.718 ** -a"),
    ("sigmoid", "s", "nothing", "return s", "print(s)"),
    ("sigmoid", "s", "not_numbers", "return s", "return str(s)"),
    ("sigmoid", "s", "shape", "return s", "return s[0]"),
    ("sigmoid", "s", "differs", "-a", "-2 * a"),
    ("rnn", "h", "needs_tanh", "np.tanh", ""),
    ("rnn", "h", "no_bias", " + b", ""),
    ("rnn", "h", "no_past", " + U @ h_prev", ""),
    ("rnn", "h", "no_input", "W @ x + ", ""),
    ("rnn", "h", "brackets", " + b)", ") + b"),
    ("rnn", "h", "w_and_u", "W @ x + U @", "U @ x + W @"),
    ("rnn", "h", "product_order", "W @ x + U @ h_prev", "x @ W + h_prev @ U"),
    ("rnn", "h", "product_order", "U @ h_prev", "h_prev @ U"),
    ("rnn", "h", "star_for_at", "@", "*"),
    ("rnn", "h", "sizes", "W @ x", "W[:, : len(b)] @ x[: len(b)]"),
    ("lstm", "c", "f_is_kept", "f * c_prev", "(1 - f) * c_prev"),
    ("lstm", "f", "f_is_kept", "f = sigmoid", "f = 1 - sigmoid"),
    ("lstm", "c", "own_input_gate", "i * candidate", "(1 - f) * candidate"),
    ("lstm", "c", "belt_carries_c", "f * c_prev", "f * h_prev"),
    ("lstm", "c", "f_and_i", C, "i * c_prev + f * candidate"),
    ("lstm", "c", "belt_unsquashed", C, f"np.tanh({C})"),
    ("lstm", "c", "valve_missing", "i * candidate", "candidate"),
    ("lstm", "c", "belt_adds", "c_prev + i", "c_prev * i"),
    ("lstm", "c", "at_for_star", "f * c_prev", "f @ c_prev"),
    ("lstm", "c", "exchanged", "o, c, h", "o, h, c"),
    ("lstm", "f", "miscounted", "f, i, candidate, o, c, h", "h, c"),
    ("lstm", "f", "gate_reads_c", "@ h_prev", "@ c_prev"),
    ("lstm", "i", "other_weights", 'b["i"]', 'b["f"]'),
    ("lstm", "o", "needs_sigmoid", "o = sigmoid", "o = np.tanh"),
    ("lstm", "candidate", "needs_tanh", "candidate = np.tanh", "candidate = sigmoid"),
    ("lstm", "h", "h_needs_tanh", H, "o * c"),
    ("lstm", "h", "h_reads_new_c", H, "o * np.tanh(c_prev)"),
    ("lstm", "h", "h_needs_o", H, "np.tanh(c)"),
    ("gru", "candidate", "r_after_u", RESET, 'r * (U["h"] @ h_prev)'),
    ("gru", "candidate", "r_brackets", RESET, 'U["h"] @ r * h_prev'),
    ("gru", "candidate", "r_missing", RESET, 'U["h"] @ h_prev'),
    ("gru", "candidate", "r_is_used", "(r * h_prev)", "((1 - r) * h_prev)"),
    ("gru", "candidate", "no_bias", ' + b["h"]', ""),
    ("gru", "r", "other_weights", 'U["r"]', 'U["z"]'),
    ("gru", "h", "z_flipped", BLEND, "z * h_prev + (1 - z) * candidate"),
    ("gru", "h", "z_brackets", "(1 - z)", "1 - z"),
    ("gru", "h", "z_blends", "(1 - z) * h_prev", "(1 - z) * r * h_prev"),
    ("windows", "X", "last_window_missing", COUNT, "len(series) - window - horizon"),
    ("windows", "X", "first_window_missing", "range(count)", "range(1, count)"),
    ("windows", "X", "window_without_label", COUNT, "len(series) - window + 1", LABEL, "start + window - 1"),
    ("windows", "X", "slice_end", "start + window]", "start + window - 1]"),
    ("windows", "X", "label_in_window", "start + window]", "start + window + 1]"),
    ("windows", "X", "windows_overlap", "range(count)", "range(0, count, window)"),
    ("windows", "X", "only_one_window", "    return", "        return"),
    ("windows", "y", "label_too_early", LABEL, "start + window - 1"),
    ("windows", "y", "one_label", LABEL, "start + window : start + window + horizon"),
    ("windows", "y", "horizon", LABEL, "start + window"),
    ("windows", "X", "horizon", COUNT, "len(series) - window", LABEL, "start + window"),
    ("mape", "score", "percent_missing", "100 * ", ""),
    ("mape", "score", "mape_is_not_mae", " / np.abs(actual)", ""),
    ("mape", "score", "abs_missing", "np.abs", ""),
    ("mape", "score", "divide_by_actual", "np.abs(actual)", "np.abs(predicted)"),
    ("mape", "score", "mean_missing", "np.mean", "np.sum"),
    ("mape", "score", "divide_each_row", RATIO, "np.abs(actual - predicted) / actual.mean()"),
    ("mape", "score", "negative_actual", "np.abs(actual)", "actual"),
    ("mape", "score", "zero_actual", "np.any(actual == 0)", "False"),
    ("mape", "score", "zero_actual", "return np.nan", "actual = actual + 1e-9"),
    ("direction", "score", "share_not_percent", "np.mean", "100 * np.mean"),
    ("direction", "score", "share_not_count", "np.mean", "np.sum"),
    ("direction", "score", "counted_misses", "==", "!="),
    ("direction", "score", "moves_from_last", "predicted - last", "predicted - actual"),
    ("direction", "score", "moves_from_last", " - last", ""),
    ("direction", "score", "signs_only", "np.sign", ""),
    ("direction", "score", "flat_actual", HITS, "real == called"),
    ("direction", "score", "flat_actual", HITS, "real * called > 0"),
    ("direction", "score", "flat_forecast", HITS, "(real[moved] > 0) == (called[moved] > 0)"),
    ("direction", "score", "flat_forecast", HITS, "real[moved] * called[moved] >= 0"),
    ("direction", "score", "all_flat", "np.nan", "0"),
]

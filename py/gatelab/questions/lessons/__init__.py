"""Each lesson's questions: the numbers in a module, and the words in the TOML file of the same name.

A student's record holds only a seed, so a published question must keep its draws. To change them, give it a new name.
"""

"""What every lesson's questions and worksheets are made of. docs/lms.md gives the rules.

A student's record holds only a seed, so a published question must keep its draws. To change them, give it a new name.
"""

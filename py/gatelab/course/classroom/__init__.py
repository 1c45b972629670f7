"""A class's hand-ins, summed for the teacher."""

"""The data picker, which the labs that read a student's file share."""

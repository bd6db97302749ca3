"""The only code that measures, breaks, fits or sets words. Lengths are points, unless they are said to be ems."""

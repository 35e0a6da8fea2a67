"""The trick itself, with one volunteer."""

from server.rules.show.act import Act, Emblem

ACT = Act(1.5, Emblem(("AS", "KH", "QC", "JD", "?")))

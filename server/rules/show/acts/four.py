"""One card fewer."""

from server.rules.show.act import Act, Emblem

ACT = Act(2, Emblem(("AC", "AD", "AH", "?")), options={"method": "four"})

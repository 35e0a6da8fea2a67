"""A deck of 124."""

from server.rules.show.act import Act, Emblem

ACT = Act(3, Emblem(("1", "38", "75", "99", "124")), options={"method": "kleber"})

"""The volunteer says which card is hidden."""

from server.rules.show.act import Act, Emblem

ACT = Act(2, Emblem(("2C", "10D", "KS", "5H", "?"), "M0 11V-10M-8-2L0-10L8-2"), options={"method": "choice"})

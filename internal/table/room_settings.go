package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// flow is the table's flow, which a table that has never chosen one does not store.
func (r *room) flow() string { return cmp.Or(r.Settings.Flow, wire.FlowManual) }

// movesOnByItself reports whether the table plays the commands that need no decision.
func (r *room) movesOnByItself() bool { return r.flow() != wire.FlowManual }

func (r *room) checkSettings(settings wire.Settings) error {
	switch {
	case settings.Countdown < 0 || settings.Countdown > MaxCountdown:
		return fault.Refuse("A countdown lasts from 1 to %d seconds, or 0 for none.", MaxCountdown)
	case settings.Deadline < 0 || settings.Deadline > MaxDeadline:
		return fault.Refuse("A deadline is from 1 to %d seconds, which is 14 days, or 0 for none.", MaxDeadline)
	case paces[settings.Pace] == 0:
		return fault.Refuse("The bots’ pace cannot be %.40q: it is slow, fast, or left out.", settings.Pace)
	case !slices.Contains([]string{"", wire.FlowManual, wire.FlowAuto, wire.FlowPost}, settings.Flow):
		return fault.Refuse("The flow cannot be %.40q: the choices are manual, auto and post.", settings.Flow)
	case settings.OpenHands && r.NoGM:
		return fault.Refuse("With no GM, nobody sees another player’s hand.")
	}
	return fault.FromRefusal(engine.CheckName(settings.Name))
}

func (s *step) changeSettings(_ *seat, ask *wire.Ask) error {
	if ask.Settings == nil {
		return fault.Refuse("That needs the settings.")
	}
	was, now := s.room.Settings, *ask.Settings
	now.Name = strings.TrimSpace(now.Name)
	was.Flow = s.room.flow()
	now.Flow = cmp.Or(now.Flow, was.Flow)
	if err := s.room.checkSettings(now); err != nil {
		return err
	}
	s.room.Settings = now
	if now.Countdown != was.Countdown {
		s.room.Countdown = countdown{}
	}
	if now.Deadline != was.Deadline {
		s.room.Turns = nil
	}
	if now.Flow != was.Flow {
		s.resumed = true
	}
	s.announceSettings(was, now)
	return nil
}

var flowAnnouncements = map[string]string{
	wire.FlowManual: "stops play from moving on by itself",
	wire.FlowAuto:   "lets play move on by itself",
	wire.FlowPost:   "sets the table to a move a day",
}

func (s *step) announceSettings(was, now wire.Settings) {
	if now.Name != was.Name {
		s.announceOfHost("renames the table %v", engine.Strong(now.Name))
	}
	toggled := func(was, now bool, on, off string) {
		if now && !was {
			s.announceOfHost(on)
		} else if was && !now {
			s.announceOfHost(off)
		}
	}
	toggled(was.Closed, now.Closed, "closes the table to newcomers", "opens the table to newcomers")
	toggled(was.OpenHands, now.OpenHands, "can now see the players’ hands", "can no longer see the players’ hands")
	toggled(was.HideOdds, now.HideOdds, "hides the odds", "shows the odds")
	toggled(was.HideSuggestions, now.HideSuggestions, "turns suggestions off", "turns suggestions on")
	if now.Flow != was.Flow {
		s.announceOfHost(flowAnnouncements[now.Flow])
	}
	toggled(was.StrongBots, now.StrongBots, "brings in the strong bots", "goes back to the quick bots")
	if now.Pace != was.Pace {
		s.announceOfHost("sets the bots to a %v pace", cmp.Or(now.Pace, "steady"))
	}
	toggledOff := func(was, now int) bool { return was != 0 && now == 0 }
	if toggledOff(was.Countdown, now.Countdown) {
		s.announceOfHost("turns the countdown off")
	} else if now.Countdown != was.Countdown {
		s.announceOfHost("sets a countdown of %v on reactions", text.Count(now.Countdown, "second"))
	}
	if toggledOff(was.Deadline, now.Deadline) {
		s.announceOfHost("turns the deadline off")
	} else if now.Deadline != was.Deadline {
		s.announceOfHost("sets a deadline of %v for each turn", inLargestUnit(now.Deadline))
	}
}

// inLargestUnit writes a time exactly: "2 days", "90 minutes".
func inLargestUnit(seconds int) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case seconds%day == 0:
		return text.Count(seconds/day, "day")
	case seconds%hour == 0:
		return text.Count(seconds/hour, "hour")
	case seconds%minute == 0:
		return text.Count(seconds/minute, "minute")
	}
	return text.Count(seconds, "second")
}

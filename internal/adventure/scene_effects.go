package adventure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// applyEffects carries out a scene's effects, and sums them up on the page.
// The function for each effect returns the line that reports it, or nil if nothing happened.
func (s *State) applyEffects(scene *Scene, news []engine.Text, env *engine.Env) {
	s.Deeds = with(s.Deeds, without(scene.Deeds, s.Deeds.has)...)
	for _, name := range scene.Take {
		news = append(news, s.takeItem(name, env))
	}
	for _, name := range scene.Give {
		news = append(news, s.giveItem(name, env))
	}
	news = append(news, s.hurtHero(scene.Hurt, env))
	news = append(news, s.rest(scene.Rest, env))
	for _, m := range s.party() {
		news = append(news, s.heal(m, scene.Heal, env))
		if scene.Boon != nil {
			s.playOrReport(scene.Boon.on(m.ID), env)
		}
	}
	if boon := scene.Boon; boon != nil {
		const format = "%v: %v until the next fight is over, or you rest."
		news = append(news, engine.Say(format, engine.Strong(boon.Name), boon.describe()))
	}
	if scene.Score != 0 && s.story().Kind == KindDelve {
		s.Score = max(s.Score+scene.Score, 0)
		news = append(news, engine.Say("%v to the score.", engine.Strong(text.Signed(scene.Score))))
	}
	news = slices.DeleteFunc(news, func(line engine.Text) bool { return line == nil })
	if len(news) > 0 {
		s.Unread = true
	}
	post(env, news...)
}

// giveItem gives one of the story's items to the party, or one of the game's to the hero.
func (s *State) giveItem(name string, env *engine.Env) engine.Text {
	if item := s.story().item(name); item != nil {
		if s.Carried.has(name) {
			return nil
		}
		s.Carried = with(s.Carried, item.Name)
		return engine.Say("You now have: %v.%v", engine.Strong(item.Name), strings.TrimRight(" "+item.Text, " \n"))
	}
	hero := s.hero()
	if r := s.playAsGM(giveCommand(hero.ID, name), env); r != nil {
		reportRefusal(r, env)
		return nil
	}
	return engine.Say("%v now has: %v. %v", hero.Name, engine.Strong(name), onSheet(s.State, hero.ID, name))
}

func (s *State) takeItem(name string, env *engine.Env) engine.Text {
	gone := engine.Say("%v is gone.", engine.Strong(name))
	if s.Carried.has(name) {
		s.Carried = without(s.Carried, Words{name}.has)
		return gone
	}
	owner := s.owner(name)
	if owner == engine.Nobody {
		return nil
	}
	take := engine.Command{Verb: engine.VerbTakeItem, Targets: []engine.ID{owner}, Name: name}
	if r := s.playAsGM(take, env); r != nil {
		reportRefusal(r, env)
		return nil
	}
	return gone
}

// hurtHero always leaves the hero at least one life.
func (s *State) hurtHero(amount int, env *engine.Env) engine.Text {
	hero := s.hero()
	amount = min(amount, s.life(hero.ID)-1)
	if amount <= 0 {
		return nil
	}
	if r := s.playAsGM(commandOn(engine.VerbHurt, hero.ID, amount), env); r != nil {
		reportRefusal(r, env)
		return nil
	}
	return engine.Say("%v takes %v damage.", hero.Name, engine.Strong(amount))
}

func (s *State) rest(length string, env *engine.Env) engine.Text {
	var r *engine.Refusal
	var news engine.Text
	switch length {
	case "day":
		r = s.playAsGM(engine.Command{Verb: engine.VerbNewDay}, env)
		news = engine.Say("The rest does you some good.")
	case "full":
		r = s.playAsGM(engine.Command{Verb: engine.VerbNewAdventure}, retitled(env, "A long rest"))
		news = engine.Say("Everyone is fully healed.")
	}
	if r != nil {
		reportRefusal(r, env)
		return nil
	}
	return news
}

func (s *State) heal(m engine.Member, amount int, env *engine.Env) engine.Text {
	if amount <= 0 {
		return nil
	}
	before := s.life(m.ID)
	if r := s.playAsGM(commandOn(engine.VerbCure, m.ID, amount), env); r != nil {
		return nil // there is nothing to heal
	}
	return engine.Say("%v heals %v.", m.Name, engine.Strong(s.life(m.ID)-before))
}

func (b *Boon) on(hero engine.ID) engine.Command {
	return engine.Command{
		Verb: engine.VerbCondition, Targets: []engine.ID{hero}, Name: b.Name,
		Args: map[string]string{"bonus": strconv.Itoa(b.Bonus), "to": b.To},
	}
}

func (b *Boon) describe() string {
	switch {
	case b.Bonus == 0:
		return "it stays with you"
	case b.To == "":
		return text.Signed(b.Bonus) + " to everything"
	}
	return text.Signed(b.Bonus) + " to " + b.To
}

func giveCommand(hero engine.ID, item string) engine.Command {
	cmd := commandOn(engine.VerbGiveItem, hero, 0)
	cmd.Actor = engine.GM
	cmd.Args = map[string]string{"from": item}
	return cmd
}

// onSheet is what a hero's sheet says of an item.
func onSheet(game engine.State, hero engine.ID, item string) string {
	sheet, _ := game.Sheet(hero, engine.Viewer{})
	for _, section := range sheet.Sections {
		for _, trait := range section.Traits {
			if names.Same(trait.Name, item) {
				return trait.Text
			}
		}
	}
	return ""
}

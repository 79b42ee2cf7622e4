package adventure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Kinds of event: a scene divides the log, and the posts after it are its page.
const (
	kindScene = "scene"
	kindPost  = "post"
)

func turnPage(title string, env *engine.Env) {
	env.Log(engine.Event{Kind: kindScene, Head: engine.Say("%v", title)})
}

func post(env *engine.Env, lines ...engine.Text) {
	if len(lines) > 0 {
		env.Log(engine.Event{Kind: kindPost, Actor: engine.GM, Face: "gm", Head: engine.Say("Narrator"), Lines: lines})
	}
}

// emphasised sets **these words** in bold.
func emphasised(words string) engine.Text {
	before, rest, _ := strings.Cut(words, "**")
	bold, after, paired := strings.Cut(rest, "**")
	if !paired {
		return engine.Say("%v", words)
	}
	return engine.Say("%v%v%v", before, engine.Strong(bold), emphasised(after))
}

func (s *State) narrate(env *engine.Env, texts ...string) {
	var lines []engine.Text
	for _, text := range texts {
		if s.Unread = s.Unread || text != ""; env.Logging() {
			for _, paragraph := range paragraphs(s.fill(text)) {
				lines = append(lines, emphasised(paragraph))
			}
		}
	}
	post(env, lines...)
}

// hero is whom the text means by {hero}: failing the last to act, a person before a bot.
func (s *State) hero() engine.Member {
	for _, id := range slices.Concat([]engine.ID{s.Hero}, s.Seated) {
		if m, found := s.member(id); found {
			return m
		}
	}
	if party := s.party(); len(party) > 0 {
		return party[0]
	}
	return engine.Member{Name: "the hero"}
}

func (s *State) fill(text string) string {
	if !strings.Contains(text, "{hero}") {
		return text
	}
	return strings.ReplaceAll(text, "{hero}", s.hero().Name)
}

// open starts an adventure with whoever is at the table. A tutorial brings its own hero, and is under way at once.
func (s *State) open(doc engine.Doc[Adventure], env *engine.Env) {
	s.Story = Story{Adventure: doc, Seated: s.Seated, Best: s.Best, Begun: s.Begun}
	s.charted = nil
	a := s.story()
	if a.Hero == nil {
		turnPage(a.Name, env)
		s.narrate(env, a.About, "Who sets out? You can go alone or take companions, and the foes are fitted to the party. Friends can join at any time.")
		s.await(beatGather)
		return
	}
	s.order(engine.Command{Verb: engine.VerbJoin, Name: a.Hero.Name, Args: map[string]string{"class": a.Hero.Class}}, env)
	s.Seated = []engine.ID{s.Shared().LastID}
	s.begin(env)
	for range a.Scenes {
		if s.duty() != "" {
			s.proceed(env)
		}
	}
}

func (s *State) begin(env *engine.Env) {
	if s.Begun++; s.Begun > 1 {
		s.liftFallen(env)
		s.order(engine.Command{Verb: "adventure"}, env)
		s.order(engine.Command{Verb: "session"}, env)
	}
	s.tell(s.story().Scenes[0].ID, env)
}

// goTo makes a scene the next to be told.
func (s *State) goTo(id string, env *engine.Env) {
	if id == onward && s.story().Rooms != nil {
		s.leaveRoom(env)
		return
	}
	if s.story().scene(id) == nil {
		s.halt(Halt{Why: fmt.Sprintf("Scene %s leads to no scene of the story.", s.titleOf(s.Scene))}, env)
		return
	}
	if s.Next = id; s.Unread && s.story().scene(id).Title != "" {
		s.await(beatContinue)
	} else {
		s.await(beatTell)
	}
}

func (s *State) tell(id string, env *engine.Env) {
	if scene := s.story().scene(id); scene.Title != "" {
		turnPage(s.fill(scene.Title), env)
		s.Page, s.Truth = id, ""
	}
	s.enter(id, env)
}

// enter is tell on a page that is already turned.
func (s *State) enter(id string, env *engine.Env) {
	s.Scene, s.Next, s.Trying, s.Ready, s.Draws, s.Advancing = id, "", 0, nil, nil, nil
	scene := s.scene()
	if scene.Truth != "" {
		s.Truth = id
	}
	texts := []string{scene.Text}
	for i := range scene.Also {
		if s.holds(&scene.Also[i].Needs) {
			texts = append(texts, scene.Also[i].Text)
		}
	}
	s.narrate(env, texts...)
	s.befall(scene, env)
	s.arrange(scene, env)
	if scene.Advance {
		for _, m := range s.party() {
			s.Advancing = with(s.Advancing, m.ID)
		}
	}
	s.leadOn(env)
}

func giving(hero engine.ID, item string) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: "give", Targets: []engine.ID{hero}, Args: map[string]string{"from": item}}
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

// prize describes the gear that a choice names and leads straight to, by trying it on in a copy of the game.
func (s *State) prize(choice *Choice, hero engine.ID) string {
	next := s.story().scene(choice.To)
	if next == nil || len(next.Give) != 1 {
		return ""
	}
	item := next.Give[0]
	// A prize that the choice does not mention is a surprise.
	noun := strings.Join(names.Words(item[strings.LastIndex(item, " ")+1:]), " ")
	if !strings.Contains(strings.Join(names.Words(choice.Text), " "), noun) {
		return ""
	}
	trial, give := s.State.Clone(), giving(hero, item)
	if engine.Play(trial, &give, &engine.Env{Chance: engine.NewSeeded(0)}) != nil {
		return ""
	}
	return onSheet(trial, hero, item)
}

// befall carries out a scene's effects, and sums them up on the page.
func (s *State) befall(scene *Scene, env *engine.Env) {
	var news []engine.Text
	report := func(format string, args ...any) { news = append(news, engine.Say(format, args...)) }
	s.Deeds = with(s.Deeds, without(scene.Deeds, s.Deeds.has)...)
	for _, name := range scene.Take {
		if s.take(name, env) {
			report("%v is gone.", engine.Strong(name))
		}
	}
	hero := s.hero()
	for _, name := range scene.Give {
		if item := s.story().item(name); item != nil && !s.Carried.has(name) {
			s.Carried = with(s.Carried, item.Name)
			report("You now have: %v.%v", engine.Strong(item.Name), strings.TrimRight(" "+item.Text, " \n"))
		} else if item == nil && s.order(giving(hero.ID, name), env) {
			report("%v now has: %v. %v", hero.Name, engine.Strong(name), onSheet(s.State, hero.ID, name))
		}
	}
	if harm := min(scene.Hurt, s.life(hero.ID)-1); harm > 0 && s.order(upon("hurt", hero.ID, harm), env) {
		report("%v takes %v damage.", hero.Name, engine.Strong(harm))
	}
	if scene.Rest == "day" && s.order(engine.Command{Verb: "day"}, env) {
		report("The rest does you some good.")
	} else if scene.Rest == "full" && s.order(engine.Command{Verb: "adventure"}, retitled(env, "A long rest")) {
		report("Everyone is fully healed.")
	}
	for _, m := range s.party() {
		if before := s.life(m.ID); scene.Heal > 0 && s.order(upon("cure", m.ID, scene.Heal), env) {
			report("%v heals %v.", m.Name, engine.Strong(s.life(m.ID)-before))
		}
		if scene.Boon != nil {
			s.order(scene.Boon.on(m.ID), env)
		}
	}
	if boon := scene.Boon; boon != nil {
		report("%v: %v until the next fight is over, or you rest.", engine.Strong(boon.Name), boon.describe())
	}
	if scene.Score != 0 && s.story().Kind == KindDelve {
		s.Score = max(s.Score+scene.Score, 0)
		report("%v to the score.", engine.Strong(text.Signed(scene.Score)))
	}
	s.Unread = s.Unread || len(news) > 0
	post(env, news...)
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

func (s *State) take(name string, env *engine.Env) bool {
	if s.Carried.has(name) {
		s.Carried = without(s.Carried, Words{name}.has)
		return true
	}
	owner := s.owner(name)
	return owner != engine.Nobody && s.order(engine.Command{Verb: "take", Targets: []engine.ID{owner}, Name: name}, env)
}

// advance takes one hero at a time, since a try can open a window.
func (s *State) advance(env *engine.Env) {
	if len(s.Advancing) > 0 {
		if m, found := s.member(s.Advancing[0]); found {
			s.order(s.AdvanceCommand(m.ID), env)
		}
		s.Advancing = s.Advancing[1:]
	}
	s.leadOn(env)
}

// leadOn follows the way out of the scene that has been told.
func (s *State) leadOn(env *engine.Env) {
	switch scene := s.scene(); {
	case len(s.Advancing) > 0:
		s.await(beatAdvance)
	case s.haltInLoop(env):
	case len(scene.Choices) > 0:
		s.await(beatChoose)
	case scene.Check != nil:
		s.await(beatCall)
	case scene.Fight != nil:
		// A fight takes the place of the page, so it waits until that has been read.
		s.await(beatBrace)
	case scene.Ending != "":
		s.bankScore(scene.Ending == Won, env)
		env.Log(engine.Event{Face: "gm", Notable: true, Head: engine.Say("%v ends: %v", engine.Strong(s.story().Name), s.fill(scene.Title))})
		s.await(beatEnded)
	case scene.Next != "":
		s.goTo(scene.Next, env)
	default:
		s.goTo(s.branchOf(scene), env)
	}
}

// branchOf is where the first branch that holds leads.
func (s *State) branchOf(scene *Scene) string {
	for i := range scene.Branch {
		if s.holds(&scene.Branch[i].Needs) {
			return scene.Branch[i].To
		}
	}
	return ""
}

// owner is a hero who has a spell, miracle or item of the game's, or Nobody.
func (s *State) owner(name string) engine.ID {
	for _, m := range s.party() {
		if s.Has(m.ID, name) {
			return m.ID
		}
	}
	return engine.Nobody
}

func (s *State) carries(item string) bool {
	return s.Carried.has(item) || s.owner(item) != engine.Nobody
}

func (s *State) holds(n *Needs) bool {
	return s.suited(n, engine.Nobody) != engine.Nobody &&
		!slices.ContainsFunc(n.Item, func(item string) bool { return !s.carries(item) }) &&
		!slices.ContainsFunc(n.Deed, func(deed string) bool { return !s.Deeds.has(deed) }) &&
		!slices.ContainsFunc(n.Unless, func(word string) bool { return s.Deeds.has(word) || s.carries(word) })
}

// suited is a hero with the class and the spell that are needed: the preferred one if they will do. It may be Nobody.
func (s *State) suited(n *Needs, preferred engine.ID) engine.ID {
	suited := engine.Nobody
	for _, m := range s.party() {
		fits := (len(n.Class) == 0 || n.Class.has(s.classID(m))) && (n.Spell == "" || s.Has(m.ID, n.Spell))
		if fits && (suited == engine.Nobody || m.ID == preferred) {
			suited = m.ID
		}
	}
	return suited
}

func (s *State) classID(m engine.Member) string {
	for _, class := range s.rules.catalog.Classes {
		if class.Name == m.Class {
			return class.ID
		}
	}
	return m.Class
}

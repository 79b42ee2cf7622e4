package terminal

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// The page reads the same words in web/src/table/gm/foes.ts. Both are tested against testdata/foes.json.

const countPattern = `(?P<count>-?\d+(?:[.,]\d+)?)`

var (
	numberWords = map[string]int{
		"zero": 0, "no": 0, "one": 1, "two": 2, "a pair of": 2, "a couple of": 2, "three": 3, "four": 4, "five": 5,
		"six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "a dozen": 12,
	}
	// counted is "3 x goblins", "3 goblins", "goblins x3", "goblins 3x" and "goblins (3)".
	counted = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^` + countPattern + ` ?(?:x |[×*] ?)(?P<name>.+)$`),
		regexp.MustCompile(`(?i)^[x×]?` + countPattern + ` (?P<name>.+)$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?)(?: x| ?[×*]) ?` + countPattern + `$`),
		regexp.MustCompile(`(?i)^(?P<name>.+) ` + countPattern + ` ?[x×]$`),
		regexp.MustCompile(`(?i)^(?P<name>.+?) ?\([x×]?` + countPattern + `\)$`),
	}
	unspaced = regexp.MustCompile(`^(\d+)(\D.*)$`)
	inWords  = regexp.MustCompile(`(?i)^(` + strings.Join(slices.Sorted(maps.Keys(numberWords)), "|") + `) (.+)$`)
	article  = regexp.MustCompile(`(?i)^(?:an?|the) `)
	// The number in "Two Headed Ogre" counts heads.
	bodyParts = regexp.MustCompile(`(?i)^\S+ (?:headed|eyed|legged|tailed|handed|faced|fingered|toed) `)

	plurals       = [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"men", "man"}}
	plural        = regexp.MustCompile(`[^sui]s$`)
	unclearPlural = regexp.MustCompile(`(ss|sh|ch|x|v|i)es$`)
	wideDigits    = regexp.MustCompile(`[０-９]+`)
)

// A foeRequest is one way to read what a GM typed. Its count is 0 if that was not a whole number.
type foeRequest struct {
	count int
	name  string
	// certain is set when the number must be a count, even if the name is in no pack.
	certain bool
	match   *engine.Foe
}

// parseFoeRequest reads words such as "3 goblins", "two wolves" or "Marsh Troll". A whole name wins over a count.
func parseFoeRequest(typed string, foes []engine.Foe) foeRequest {
	words := strings.Join(strings.Fields(wideDigits.ReplaceAllStringFunc(typed, width.Narrow.String)), " ")
	noArticle := article.ReplaceAllString(words, "")
	wholeNames := []foeRequest{{count: 1, name: words}, {count: 1, name: noArticle}}
	readings := slices.Concat(wholeNames, countedReadings(words), countedReadings(noArticle))
	for _, w := range readings {
		w.match = findFoe(w.name, foes)
		if w.match != nil {
			return w
		}
	}
	w := readings[max(0, slices.IndexFunc(readings, func(w foeRequest) bool { return w.certain }))]
	if w.count > 1 {
		// Each of several opponents gets the singular name, but only a plural that is sure is changed.
		if plural.MatchString(w.name) && !unclearPlural.MatchString(w.name) {
			w.name = strings.TrimSuffix(w.name, "s")
		}
		w.name = text.Capital(w.name)
	}
	// "An owlbear" is an Owlbear, but "The Baker" is a name.
	if w.name == words && noArticle != words && noArticle != text.Capital(noArticle) {
		w.name = text.Capital(noArticle)
	}
	return w
}

func countedReadings(text string) (readings []foeRequest) {
	for _, pattern := range counted {
		if parts := pattern.FindStringSubmatch(text); parts != nil {
			count, _ := strconv.Atoi(parts[pattern.SubexpIndex("count")])
			name := parts[pattern.SubexpIndex("name")]
			readings = append(readings, foeRequest{count: count, name: name, certain: true})
		}
	}
	if parts := inWords.FindStringSubmatch(text); parts != nil {
		count := numberWords[strings.ToLower(parts[1])]
		readings = append(readings, foeRequest{count: count, name: parts[2], certain: plural.MatchString(parts[2])})
	}
	if parts := unspaced.FindStringSubmatch(text); parts != nil {
		count, _ := strconv.Atoi(parts[1])
		readings = append(readings, foeRequest{count: count, name: parts[2]})
	}
	countsBodyParts := func(w foeRequest) bool { return bodyParts.MatchString(text) && !bodyParts.MatchString(w.name) }
	return slices.DeleteFunc(readings, countsBodyParts)
}

// findFoe takes a name or its plural, and then the last words of a name: "Dire Wolf" is a wolf.
func findFoe(name string, foes []engine.Foe) *engine.Foe {
	key := names.Key(name)
	forms := []string{name}
	for _, ending := range plurals {
		if stem, found := strings.CutSuffix(key, ending[0]); found {
			forms = append(forms, stem+ending[1])
		}
	}
	for _, form := range forms {
		if i := names.Index(foes, form, func(foe engine.Foe) string { return foe.Name }); i >= 0 {
			return &foes[i]
		}
	}
	forms[0] = key
	for i := range foes {
		words := names.Words(foes[i].Name)
		for from := 1; from < len(words); from++ {
			if slices.Contains(forms, strings.Join(words[from:], "")) {
				return &foes[i]
			}
		}
	}
	return nil
}

// askFoe asks which opponents to add, and returns the move's values. For one that is in no pack, the size is left out.
func (p *player) askFoe(ctx context.Context) (map[string]string, error) {
	catalog, err := p.catalog(ctx)
	if err != nil {
		return nil, err
	}
	help := p.styled(faint, "Such as 3 goblins, or any name. Type b to go back.")
	p.printWrapped("", p.styled(bold, "Who, and how many?")+" "+help)
	line, err := p.readLine("")
	if err != nil {
		return nil, err
	}
	w := parseFoeRequest(line, catalog.Foes)
	switch {
	case line == "" || strings.EqualFold(line, "b"):
		return nil, errBack
	case w.count < 1:
		p.warn("That adds nobody. Give a whole number from 1 up.")
		return nil, errBack
	}
	values := map[string]string{"name": w.name}
	if w.match == nil {
		p.printWrapped("", p.styled("", fmt.Sprintf("%s is new: no pack here has that name. Give its size.", w.name)))
	} else {
		maps.Copy(values, w.match.Values)
		values["name"] = w.match.Name
	}
	values["count"] = strconv.Itoa(w.count)
	return values, nil
}

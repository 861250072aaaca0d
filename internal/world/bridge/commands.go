package bridge

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"mynah/internal/fault"
	"mynah/internal/world"
)

// firstScene is where an avatar appears unless another is named.
const firstScene = "forest"

var verbs = []string{world.WalkTo, world.EnterBuilding, world.Sit, world.ExitBuilding, world.TravelTo, world.SpawnVehicle, world.Dismiss}

func (s *state) spawn(want world.Spawn) (world.Avatar, error) {
	name, badName := label("name", want.Name)
	scene, badScene := world.Scenes.Pick(cmp.Or(want.Biome, firstScene))
	namesake, _ := world.Characters.Pick(name)
	character, badCharacter := world.Characters.Pick(cmp.Or(want.Character, namesake))
	if err := cmp.Or(badName, badScene, badCharacter); err != nil {
		return world.Avatar{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if name != "" && namesake != character && s.byName(name) != nil {
		return world.Avatar{}, fault.New(fault.AlreadyExists, "%s is already in the world; command that one, or use another name", name)
	}
	a := &avatar{
		ID: "avatar-" + character, Name: cmp.Or(name, strings.ToUpper(character[:1])+character[1:]),
		Character: character, Scene: scene, State: world.Idle, Since: time.Now()}
	if err := s.add(a); err != nil {
		return world.Avatar{}, err
	}
	s.active = a.ID
	s.commands++
	return a.Avatar, nil
}

// find returns the avatar with an id or a name, or the one spawned avatar of a character.
// Nothing, or "it", means the active one. It needs mu held.
func (s *state) find(who string) (*avatar, error) {
	who = strings.Join(strings.Fields(who), " ")
	if a := cmp.Or(s.byID(who), s.byName(who)); a != nil {
		return a, nil
	}
	character, _ := world.Characters.Pick(who)
	var names []string
	var fits []*avatar
	for _, a := range s.avatars {
		names = append(names, a.Name)
		if (a.Character == character && !a.mirrored) || (a.ID == s.active && (who == "" || strings.EqualFold(who, "it"))) {
			fits = append(fits, a)
		}
	}
	if len(fits) == 1 {
		return fits[0], nil
	}
	choices := "Pick one of: " + strings.Join(names[:min(len(names), 20)], ", ")
	if names == nil {
		choices = "Nobody is in the world; spawn an agent first"
	}
	if who == "" {
		return nil, fault.New(fault.NotFound, "no agent was named. %s", choices)
	}
	return nil, fault.New(fault.NotFound, "there is no agent %.80q. %s", who, choices)
}

// command changes nothing if it fails.
func (s *state) command(c world.Command) (world.Avatar, error) {
	verb := strings.ToLower(strings.TrimSpace(c.Command))
	if !slices.Contains(verbs, verb) {
		return world.Avatar{}, fault.New(fault.InvalidInput, "there is no command %.40q. Pick one of: %s", c.Command, strings.Join(verbs, ", "))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	a, err := s.find(c.AgentID)
	if err != nil {
		return world.Avatar{}, err
	}
	scene, to, vehicle := a.Scene, a.Place, a.Vehicle
	switch verb {
	case world.Dismiss:
		if a.link != nil {
			return world.Avatar{}, fault.New(fault.InvalidInput, "%s is a running mynah; it leaves when that exits", a.Name)
		}
		s.remove(a)
		return a.Avatar, nil
	case world.TravelTo:
		scene, err = world.Scenes.Pick(c.Scene)
		to = world.Place{}
	case world.SpawnVehicle:
		vehicle, err = world.Vehicles.Pick(c.Vehicle)
		if to.Inside || to.Seated {
			to = world.Place{Building: a.Building} // It gets up and goes out to board.
		}
	default:
		to, err = destination(a.Avatar, verb, c)
	}
	if err != nil {
		return world.Avatar{}, err
	}
	a.Vehicle, s.active = vehicle, a.ID
	s.commands++
	s.move(a, scene, to)
	return a.Avatar, nil
}

// destination is where a command within one scene leads.
func destination(a world.Avatar, verb string, c world.Command) (world.Place, error) {
	buildings := world.Buildings(a.Scene)
	switch {
	case verb == world.ExitBuilding && !a.Inside:
		return a.Place, fault.New(fault.InvalidInput, "%s is not inside a building", a.Name)
	case verb == world.ExitBuilding:
		return world.Place{Building: a.Building}, nil
	case verb == world.Sit && c.Building == "" && a.Building == "":
		return world.Place{Seated: true}, nil
	case verb != world.WalkTo:
		building, err := buildings.Pick(cmp.Or(c.Building, a.Building))
		return world.Place{Building: building, Inside: true, Seated: verb == world.Sit}, err
	case c.Building != "":
		building, err := buildings.Pick(c.Building)
		return world.Place{Building: building}, err
	case c.X == nil || c.Z == nil:
		return a.Place, fault.New(fault.InvalidInput, "give a building (%s), or both x and z", strings.Join(buildings.IDs, ", "))
	case max(math.Abs(*c.X), math.Abs(*c.Z)) > world.Radius:
		return a.Place, fault.New(fault.InvalidInput, "x and z must be from -%d to %[1]d", world.Radius)
	}
	return world.Place{X: c.X, Z: c.Z}, nil
}

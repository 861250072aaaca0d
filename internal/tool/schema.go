package tool

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// simplify removes the null that jsonschema.For allows for slices and pointers.
func simplify(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	s.Type, s.Types = typeOf(s), nil
	simplify(s.Items)
	for _, property := range s.Properties {
		simplify(property)
	}
}

// typeOf is the first type other than null that s allows, or "".
func typeOf(s *jsonschema.Schema) string {
	for _, t := range append([]string{s.Type}, s.Types...) {
		if t != "" && t != "null" {
			return t
		}
	}
	return ""
}

// flat is a schema without references, unions or bounds. mynah enforces those itself.
type flat struct {
	Type        string      `json:"type"`
	Description string      `json:"description,omitempty"`
	Enum        []any       `json:"enum,omitempty"`
	Items       *flat       `json:"items,omitempty"`
	Properties  *properties `json:"properties,omitempty"`
	Required    []string    `json:"required,omitempty"`
}

type property struct {
	name string
	*flat
}

// properties marshal as an object in their own order, which models tend to follow.
type properties []property

func (ps properties) MarshalJSON() ([]byte, error) {
	entries := make([][]byte, len(ps))
	for i, p := range ps {
		name, _ := json.Marshal(p.name)
		value, err := json.Marshal(p.flat)
		if err != nil {
			return nil, err
		}
		entries[i] = slices.Concat(name, []byte(":"), value)
	}
	return slices.Concat([]byte("{"), bytes.Join(entries, []byte(",")), []byte("}")), nil
}

// What lies deeper than maxSchemaDepth, or beyond the first maxSchemaParts, is offered by its type alone.
const (
	maxSchemaDepth = 6
	maxSchemaParts = 1000
)

// concrete follows references and takes the first real branch of a union.
func concrete(root, s *jsonschema.Schema) *jsonschema.Schema {
	for hops := 0; s != nil && typeOf(s) == "" && hops < maxSchemaDepth; hops++ {
		name := s.Ref[strings.LastIndexByte(s.Ref, '/')+1:]
		branches := slices.Concat([]*jsonschema.Schema{root.Defs[name], root.Definitions[name]}, s.AnyOf, s.OneOf, s.AllOf)
		i := slices.IndexFunc(branches, func(b *jsonschema.Schema) bool { return b != nil && b.Type != "null" })
		if i < 0 {
			break
		}
		s = branches[i]
	}
	return cmp.Or(s, &jsonschema.Schema{})
}

func flatten(root *jsonschema.Schema) *flat { return (&flattener{root: root}).flatten(root, nil) }

type flattener struct {
	root  *jsonschema.Schema
	parts int
}

// flatten spells out a schema that lies within those above, unless it is one of them.
func (x *flattener) flatten(given *jsonschema.Schema, above []*jsonschema.Schema) *flat {
	s := concrete(x.root, given)
	f := &flat{Type: cmp.Or(typeOf(s), "string"), Description: cmp.Or(given, s).Description, Enum: s.Enum}
	if len(above) == 0 || len(s.Properties) > 0 {
		f.Type, f.Properties = "object", &properties{}
	}
	if f.Type == "array" {
		f.Items = &flat{Type: "string"}
	}
	if x.parts++; x.parts > maxSchemaParts || len(above) >= maxSchemaDepth || slices.Contains(above, s) {
		return f
	}
	above = append(above, s)
	if s.Items != nil {
		f.Items = x.flatten(s.Items, above)
	}
	for _, name := range propertyNames(s) {
		*f.Properties = append(*f.Properties, property{name, x.flatten(s.Properties[name], above)})
		if slices.Contains(s.Required, name) {
			f.Required = append(f.Required, name)
		}
	}
	return f
}

func propertyNames(s *jsonschema.Schema) []string {
	if len(s.PropertyOrder) == len(s.Properties) {
		return s.PropertyOrder
	}
	return slices.Sorted(maps.Keys(s.Properties))
}

func describeProperties(f *flat) string {
	var parts []string
	for _, p := range *f.Properties {
		part := p.name
		if !slices.Contains(f.Required, p.name) {
			part += "?"
		}
		part += ": " + describeType(p.flat)
		if p.Description != "" {
			part += " /* " + p.Description + " */"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func describeType(f *flat) string {
	switch {
	case len(f.Enum) > 0:
		values := make([]string, len(f.Enum))
		for i, v := range f.Enum {
			values[i] = fmt.Sprint(v)
		}
		return strings.Join(values, "|")
	case f.Items != nil:
		return describeType(f.Items) + "[]"
	case f.Properties != nil:
		return "{" + describeProperties(f) + "}"
	}
	return f.Type
}

// Package tool is the contract of a tool: an argument struct, and a function that plans a call
// without changing anything. Permissions, previews, dry runs and undo all come from the plan.
package tool

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"mynah/internal/fault"
	"mynah/internal/llm"
	"mynah/internal/policy"
)

// Risk is the worst that a tool can do, for listings. Decisions rest on each call's effects.
type Risk string

// The risks.
const (
	Read     Risk = "read"
	Write    Risk = "write"
	Execute  Risk = "execute"
	External Risk = "external"
)

// Spec names and describes a tool.
type Spec struct {
	// Name is canonical: family.verb_noun.
	Name        string
	Description string
	Risk        Risk
	// Keywords are everyday words for what it does. They help tools.find and are never sent to a model.
	Keywords string
	// Aliases are other names that models use for it.
	Aliases []string
	// Enums lists the allowed values of string arguments.
	Enums map[string][]string
}

// Plan is what a call would do.
type Plan struct {
	// Summary is one short line, such as "edit main.go".
	Summary string
	Effects []policy.Effect
	// Preview is shown in a question and in a dry run: a diff, or the command.
	Preview Result
	// Run acts. It must stop when ctx ends. It may return a Result beside an error, such as
	// the output of a command that failed.
	Run func(ctx context.Context) (Result, error)
}

// Tool is a Spec that can plan calls. Making one is cheap: its schema is worked out on first use.
type Tool struct {
	Spec
	schema   func() *jsonschema.Schema
	resolved func() (*jsonschema.Resolved, error)
	plan     func(context.Context, *Env, json.RawMessage) (Plan, error)
}

// New makes a tool whose schema is derived from A. A field is optional if its json tag has
// omitempty, and its jsonschema tag describes it.
func New[A any](spec Spec, plan func(ctx context.Context, env *Env, args A) (Plan, error)) *Tool {
	schema := func() *jsonschema.Schema {
		s, err := jsonschema.For[A](nil)
		if err != nil {
			panic(fmt.Sprintf("tool %s: %v", spec.Name, err))
		}
		simplify(s)
		for name, values := range spec.Enums {
			for _, value := range values {
				s.Properties[name].Enum = append(s.Properties[name].Enum, value)
			}
		}
		return s
	}
	return newTool(spec, schema, func(ctx context.Context, env *Env, raw json.RawMessage) (Plan, error) {
		var args A
		if err := json.Unmarshal(raw, &args); err != nil {
			return Plan{}, fault.New(fault.InvalidArguments, "%w", err)
		}
		return plan(ctx, env, args)
	})
}

// NewDynamic makes a tool whose schema comes from outside, as an extension's does.
func NewDynamic(spec Spec, schema *jsonschema.Schema, plan func(ctx context.Context, env *Env, args json.RawMessage) (Plan, error)) *Tool {
	return newTool(spec, func() *jsonschema.Schema { return schema }, plan)
}

func newTool(spec Spec, schema func() *jsonschema.Schema, plan func(context.Context, *Env, json.RawMessage) (Plan, error)) *Tool {
	t := &Tool{Spec: spec, schema: sync.OnceValue(schema), plan: plan}
	t.resolved = sync.OnceValues(func() (*jsonschema.Resolved, error) { return t.schema().Resolve(nil) })
	return t
}

// Plan plans a call. args must have come from Validate.
func (t *Tool) Plan(ctx context.Context, env *Env, args json.RawMessage) (Plan, error) {
	return t.plan(ctx, env, args)
}

// Schema is the full schema of the arguments. Callers must not change it.
func (t *Tool) Schema() *jsonschema.Schema { return t.schema() }

// Family is the part of the name before the first dot.
func (t *Tool) Family() string {
	family, _, _ := strings.Cut(t.Name, ".")
	return family
}

// WireName is a canonical name as models see it.
func WireName(name string) string { return strings.ReplaceAll(name, ".", "_") }

// Offer describes the tool to a model, with a flat schema that any server's grammar can take.
func (t *Tool) Offer() llm.ToolSpec { return t.offer(flatten(t.schema())) }

// OfferPlain is Offer without the optional arguments, which a small model fills with guesses.
func (t *Tool) OfferPlain() llm.ToolSpec {
	f := flatten(t.schema())
	*f.Properties = slices.DeleteFunc(*f.Properties, func(p property) bool { return !slices.Contains(f.Required, p.name) })
	return t.offer(f)
}

func (t *Tool) offer(arguments *flat) llm.ToolSpec {
	schema, _ := json.Marshal(arguments) // Plain data cannot fail.
	return llm.ToolSpec{Name: WireName(t.Name), Description: t.Description, Schema: schema}
}

// Signature is a one-line reminder of the arguments, such as "fs_read(path: string, limit?: integer)".
func (t *Tool) Signature() string {
	return WireName(t.Name) + "(" + describeProperties(flatten(t.schema())) + ")"
}

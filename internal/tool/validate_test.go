package tool

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"pgregory.net/rapid"

	"mynah/internal/fault"
)

type sample struct {
	Path  string   `json:"path"`
	Limit int      `json:"limit,omitempty"`
	All   bool     `json:"all,omitempty"`
	Tags  []string `json:"tags,omitempty"`
	State string   `json:"state,omitempty"`
}

var sampleTool = New(Spec{Name: "x.do_it", Aliases: []string{"do"}, Enums: map[string][]string{"state": {"open"}}},
	func(context.Context, *Env, sample) (Plan, error) { return Plan{}, nil })

func TestValidate(t *testing.T) {
	for given, want := range map[string]string{
		`{"filePath":"a","limit":"20","all":"True"}`: `{"all":true,"limit":20,"path":"a"}`,
		`{"path":1.10,"limit":20.0}`:                 `{"limit":20,"path":"1.10"}`,
		`{"path":"<a>","limit":null,"reason":"x"}`:   `{"path":"<a>"}`,
		`{"path":"a","tags":"x","state":"OPEN"}`:     `{"path":"a","state":"open","tags":["x"]}`,
		`{"path":"a","tags":"[\"x\",2]"}`:            `{"path":"a","tags":["x","2"]}`,
		`{"path":"a","limit":"2.5"}`:                 "",
		`{"path":"a","file":"b"}`:                    "",
		`{"path":"a","state":"shut"}`:                "",
		`{"file":"a","filename":"b"}`:                "",
		`{"file":"a","filename":"a"}`:                `{"path":"a"}`,
		`{"path":null}`:                              "",
		`{"limit":1}`:                                "",
		`[]`:                                         "",
	} {
		got, err := sampleTool.Validate(json.RawMessage(given))
		if string(got) != want || (want == "" && (!fault.Is(err, fault.InvalidArguments) || !strings.Contains(err.Error(), "x_do_it(path: string, limit?"))) {
			t.Errorf("%s: got %s, %v", given, got, err)
		}
	}
}

func TestConversionLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "n")
		got, err := sampleTool.Validate(fmt.Appendf(nil, `{"limit":"%d","path":%d}`, n, n))
		if want := fmt.Sprintf(`{"limit":%d,"path":"%d"}`, n, n); string(got) != want {
			t.Fatalf("got %s, %v", got, err)
		}
	})
}

func TestOfferedSchemasAreFlat(t *testing.T) {
	var schema jsonschema.Schema
	_ = json.Unmarshal([]byte(`{"type":"object","$defs":{"N":{"type":"integer","maximum":9e99}},
		"properties":{"a":{"anyOf":[{"type":"null"},{"$ref":"#/$defs/N"}]},"self":{"$ref":"#"}}}`), &schema)
	got := NewDynamic(Spec{Name: "x.y"}, &schema, nil).Offer().Schema
	if want := `{"type":"object","properties":{"a":{"type":"integer"},"self":{"type":"string"}}}`; string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestSchemasThatReferToThemselves(t *testing.T) {
	dynamic := func(defs string) *Tool {
		var schema jsonschema.Schema
		if err := json.Unmarshal([]byte(`{"type":"object","properties":{"a":{"$ref":"#/$defs/0"}},"$defs":{`+defs+`}}`), &schema); err != nil {
			t.Fatal(err)
		}
		return NewDynamic(Spec{Name: "x.y"}, &schema, nil)
	}
	nested := dynamic(`"0":{"anyOf":[{"type":"array","items":{"$ref":"#/$defs/0"}},{"type":"string"}]}`)
	if got, err := nested.Validate([]byte(`{"a":["x",["y"]]}`)); string(got) != `{"a":["x",["y"]]}` {
		t.Errorf("got %s, %v", got, err)
	}
	var properties, defs []string
	for i := range 30 {
		properties = append(properties, fmt.Sprintf(`"p%d":{"$ref":"#/$defs/%d"}`, i, i))
	}
	for i := range properties {
		defs = append(defs, fmt.Sprintf(`"%d":{"type":"object","properties":{%s}}`, i, strings.Join(properties, ",")))
	}
	if size := len(dynamic(strings.Join(defs, ",")).Offer().Schema); size > 100_000 {
		t.Errorf("the schema has %d bytes", size)
	}
}

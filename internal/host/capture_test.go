package host

import (
	"strings"
	"testing"

	"mynah/internal/secret"
)

func TestACutLeavesNoPartOfASecret(t *testing.T) {
	const token, keyLine = "Zq8Lm2Xv9Rt4Yp7Kw3Nb6Hc1", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	redactor := secret.NewRedactor([]string{"MY_TOKEN=" + token})
	for _, text := range []string{
		strings.Repeat("a word ", 5) + strings.Repeat(`{"t":"`+token+`"},`, 20) + strings.Repeat(" a word", 5),
		"-----BEGIN PRIVATE" + " KEY-----\n" + strings.Repeat(keyLine+"\n", 12) + "-----END PRIVATE KEY-----\n",
	} {
		for limit := 200; limit < len(text); limit++ {
			for _, cut := range []string{Clip(text, limit), Shorten(text, limit)} {
				shown := redactor.Redact(cut)
				for _, part := range []string{token[:4], token[len(token)-4:], keyLine[:4], keyLine[len(keyLine)-4:]} {
					if strings.Contains(shown, part) {
						t.Fatalf("cut to %d bytes, it shows %s:\n%s", limit, part, shown)
					}
				}
			}
		}
	}
}

package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var (
	first  = Format{ID: 7, Quick: true, Migrations: []string{`CREATE TABLE a (n)`}}
	second = Format{ID: 7, Migrations: []string{first.Migrations[0], `ALTER TABLE a ADD m`}}
)

func TestOpenCreatesAndMigratesUnderContention(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?#% name", "x.db")
	for _, format := range []Format{first, first, second} {
		var all sync.WaitGroup
		for range 4 {
			all.Go(func() {
				db, err := Open(t.Context(), path, format)
				if err != nil {
					t.Error(err)
					return
				}
				defer db.Close()
				var flushes int
				if err := db.QueryRow(`INSERT INTO a (n) SELECT synchronous FROM pragma_synchronous RETURNING n`).Scan(&flushes); err != nil || flushes != 1 {
					t.Errorf("synchronous is %d: %v", flushes, err)
				}
			})
		}
		all.Wait()
	}
	db, err := Open(t.Context(), path, second)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var rows int
	if err := db.QueryRow(`SELECT count(*) FROM a WHERE m IS NULL`).Scan(&rows); err != nil || rows != 12 {
		t.Fatalf("%d rows: %v", rows, err)
	}
}

func TestOpenRefusesWhatItCannotReadAndLeavesIt(t *testing.T) {
	newer, text := filepath.Join(t.TempDir(), "newer.db"), filepath.Join(t.TempDir(), "text.db")
	db, err := Open(t.Context(), newer, second)
	if err != nil || db.Close() != nil || os.WriteFile(text, []byte(strings.Repeat("words ", 100)), 0o600) != nil {
		t.Fatal("cannot set up", err)
	}
	odd := filepath.Join(t.TempDir(), "odd.db")
	if db, err = Open(t.Context(), odd, first); err != nil {
		t.Fatal(err)
	}
	if _, err := db.Exec(`PRAGMA user_version = -1`); err != nil || db.Close() != nil {
		t.Fatal("cannot set up", err)
	}
	for _, c := range []struct {
		path   string
		format Format
		says   string
	}{{newer, first, "update mynah"}, {newer, Format{ID: 8}, "not the kind"}, {text, first, "not a database"}, {odd, first, "not the kind"}, {t.TempDir(), first, "that it is a file"}} {
		before, _ := os.ReadFile(c.path)
		_, err := Open(t.Context(), c.path, c.format)
		if after, _ := os.ReadFile(c.path); err == nil || !strings.Contains(err.Error(), c.says) || string(after) != string(before) {
			t.Errorf("got %v, want %q and the file as it was", err, c.says)
		}
	}
}

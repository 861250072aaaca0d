package memory

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"

	"mynah/internal/disk"
	"mynah/internal/fault"
	"mynah/internal/store"
)

// DatedName returns a path in dir that nothing has yet, such as stem-2026-05-08-135600.db.
func DatedName(dir, stem string) string {
	stem = filepath.Join(dir, stem+time.Now().Format("-2006-01-02-150405"))
	path := stem + ".db"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
}

// Backup writes a consistent copy to path, which must not exist. Others may use the store meanwhile.
func (s *Store) Backup(ctx context.Context, path string) error {
	db, err := s.open(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return fault.From(err, fault.StorageError)
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fault.New(fault.AlreadyExists, "%s exists, and a backup never overwrites; choose another name", path)
	}
	if err != nil {
		return fault.From(err, fault.StorageError)
	}
	// SQLite does not sync such a copy, and f stays open to do that.
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", path)
	if err = cmp.Or(store.Explain(s.path, err), f.Sync(), f.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

// Staged is a checked copy of a backup. The caller must Discard it.
type Staged struct {
	// Memories is how many it holds.
	Memories int
	path     string
}

// Discard removes the copy.
func (b Staged) Discard() {
	for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
		_ = os.Remove(b.path + suffix)
	}
}

// Stage checks the backup at path, page by page and text by text, and makes a copy in the current format
// with fresh indexes. It changes neither the backup nor the store.
func (s *Store) Stage(ctx context.Context, path string) (Staged, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return Staged{}, fault.New(fault.NotFound, "%s is not a file; give the path of one that `mynah backup` wrote", path)
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return Staged{}, fault.From(err, fault.StorageError)
	}
	temp, err := os.CreateTemp(filepath.Dir(s.path), disk.TempPrefix)
	if err != nil {
		return Staged{}, fault.From(err, fault.StorageError)
	}
	staged := Staged{path: temp.Name()}
	if err = cmp.Or(temp.Close(), copyChecked(ctx, path, staged.path)); err == nil {
		copied := New(staged.path)
		err = copied.write(ctx, func(w *writer) (err error) {
			if staged.Memories, err = w.verify(); err != nil {
				return damaged(path, err)
			}
			return w.rebuild()
		})
		err = cmp.Or(err, copied.Close())
	}
	if err != nil {
		staged.Discard()
	}
	return staged, err
}

func damaged(path string, cause error) error {
	if errors.Is(cause, context.Canceled) {
		return cause
	}
	return fault.New(fault.InvalidInput, "%s is damaged or is not a database (%w); try another backup. Nothing was changed", path, cause)
}

func copyChecked(ctx context.Context, from, to string) error {
	db, err := openForeign(from)
	if err != nil {
		return err
	}
	defer db.Close()
	var id int32
	var version int
	switch err := db.QueryRowContext(ctx, "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version").Scan(&id, &version); {
	case err != nil:
		return damaged(from, err)
	case id != format.ID:
		return fault.New(fault.InvalidInput, "%s is not a backup of mynah's memory; for localmind's file use `mynah memory import`. Nothing was changed", from)
	case version > len(format.Migrations):
		return fault.New(fault.StorageError, "%s has the newer format %d and this mynah reads up to %d; update mynah. Nothing was changed", from, version, len(format.Migrations))
	}
	if err := checkPages(ctx, db); err != nil {
		return damaged(from, err)
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", to)
	return store.Explain(to, err)
}

func checkPages(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(strings.Join(strings.Fields(strings.TrimPrefix(verdict, "*** in database main ***")), " "))
}

// verify counts the memories, and finds a text that has changed on disk, which SQLite cannot.
func (t *txn) verify() (n int, err error) {
	err = t.each("SELECT "+columns+", hash FROM memories", nil, func(rows *sql.Rows) error {
		var m Memory
		var hash int64
		if err := m.scan(rows, &hash); err != nil {
			return err
		}
		if n++; m.hash() != hash {
			return fmt.Errorf("memory %d does not match its checksum", m.ID)
		}
		return t.Err()
	})
	return n, err
}

// Check looks for damage in the file's pages.
func (s *Store) Check(ctx context.Context) error {
	db, err := s.open(ctx)
	if err != nil {
		return err
	}
	if err := checkPages(ctx, db); err != nil && ctx.Err() == nil {
		return fault.New(fault.StorageError, "%s is damaged (%w)", s.path, err)
	}
	return ctx.Err()
}

// Restore replaces what the store holds with a staged backup, and returns where the old file is kept, if there was one.
// The pages are replaced under SQLite's own locks, so a running mynah sees the old or the new, and never a mixture.
func (s *Store) Restore(ctx context.Context, b Staged) (kept string, err error) {
	if !s.Exists() {
		return "", s.replace(ctx, b, func() error { return nil })
	}
	kept = DatedName(filepath.Dir(s.path), strings.TrimSuffix(filepath.Base(s.path), ".db")+"-before-restore")
	saved := false
	err = s.replace(ctx, b, func() error {
		err := s.Backup(ctx, kept)
		saved = err == nil
		return err
	})
	if saved {
		return kept, err
	}
	if !unreadable(ctx, s.path) {
		return "", err
	}
	if err := s.moveAside(kept); err != nil {
		return "", fault.From(err, fault.StorageError)
	}
	return kept, s.replace(ctx, b, func() error { return nil })
}

// replace copies b over the store once keep has succeeded. Writers wait from before keep, so none falls between the two.
func (s *Store) replace(ctx context.Context, b Staged, keep func() error) error {
	db, err := s.open(ctx)
	if err != nil {
		return err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return store.Explain(s.path, err)
	}
	defer conn.Close()
	return store.Explain(s.path, conn.Raw(func(driver any) error {
		copying, err := driver.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(store.URI(b.path, ""))
		if err != nil {
			return err
		}
		// A step of no pages takes the write lock.
		if _, err = copying.Step(0); err == nil {
			err = keep()
		}
		if err == nil {
			_, err = copying.Step(-1)
		}
		return cmp.Or(err, copying.Finish())
	}))
}

// unreadable tells a damaged file, which a restore is meant to replace, from a newer one or a full disk.
func unreadable(ctx context.Context, path string) bool {
	db, err := openForeign(path)
	if err != nil {
		return false
	}
	defer db.Close()
	return checkPages(ctx, db) != nil && ctx.Err() == nil
}

func (s *Store) moveAside(kept string) error {
	_ = s.Close() // It is damaged, and may not close cleanly.
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(s.path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

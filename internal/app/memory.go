package app

import (
	"context"
	"fmt"
	"sync"
	"time"

	"mynah/internal/memory"
	"mynah/internal/memory/project"
	"mynah/internal/memory/rules"
	"mynah/internal/memory/tools"
	"mynah/internal/provider/stub"
)

type memoryPart struct {
	// Store opens nothing until it is used.
	store *memory.Store
	// life ends when the App closes. Work in the background runs under it.
	life context.Context
	end  context.CancelFunc

	mu sync.Mutex
	// written is closed when the writes queued so far are done, and embedded when the embedder rests.
	written, embedded chan struct{}
	// run is the task at hand, or nil between tasks.
	run     *memoryRun
	sitting sitting
	warned  map[string]bool
}

func (a *App) wireMemory() error {
	m := &a.memory
	m.store = memory.New(a.Config.Paths.MemoryDB)
	m.life, m.end = context.WithCancel(context.Background())
	m.written = make(chan struct{})
	m.embedded = m.written
	close(m.written)
	a.closers = append(a.closers, a.closeMemory)
	a.commands = append(a.commands, a.memoryCommands()...)
	a.diagnoses = append(a.diagnoses, a.diagnoseMemory, a.diagnoseEmbedder)
	if !a.Config.Memory.Enabled {
		return nil
	}
	a.Registry.Add(tools.Family(modelMemory{a}))
	a.wrappers = append(a.wrappers, a.remembering)
	a.Agent.Notes = append(a.Agent.Notes, a.recallNote)
	a.Log.Subscribe(a.overhear)
	a.stubRules = append(a.stubRules,
		stub.Rule{Pattern: `(?:recall|what do you (?:know|remember) about) (?P<query>.+?)\??`, Tool: "memory_search"},
		stub.Rule{Pattern: `forget (?:that |about )?(?P<query>.+)`, Tool: "memory_forget"})
	return nil
}

func (a *App) closeMemory() error {
	// Another process's long import may hold the file.
	const patience = 3 * time.Second
	m := &a.memory
	m.mu.Lock()
	a.endSitting()
	m.end()
	written, embedded := m.written, m.embedded
	m.mu.Unlock()
	late := time.After(patience)
	for _, done := range []chan struct{}{written, embedded} {
		select {
		case <-done:
		case <-late:
			return fmt.Errorf("%s is busy, so the last turn may not have been remembered", a.Config.Paths.MemoryDB)
		}
	}
	return m.store.Close()
}

// later queues a write, so that no turn waits for the disk. The caller holds memory.mu.
func (a *App) later(write func(ctx context.Context) error) {
	before, done := a.memory.written, make(chan struct{})
	a.memory.written = done
	go func() {
		defer close(done)
		<-before
		a.warnOfMemory("Memory could not be written", write(context.Background()))
	}()
}

// warnOfMemory tells the user of each kind of failure once. A task goes on without memory.
func (a *App) warnOfMemory(what string, err error) {
	if err == nil {
		return
	}
	m := &a.memory
	m.mu.Lock()
	told := m.warned[what]
	if m.warned == nil {
		m.warned = map[string]bool{}
	}
	m.warned[what] = true
	m.mu.Unlock()
	if !told {
		a.Log.Notify("%s: %s", what, a.Env.Redactor.Redact(err.Error()))
	}
}

// Memory returns the store, once the writes that this App has queued are in it.
func (a *App) Memory() *memory.Store {
	a.memory.mu.Lock()
	written := a.memory.written
	a.memory.mu.Unlock()
	<-written
	return a.memory.store
}

// ProjectOf names the project that holds dir, or is "" outside any.
func (a *App) ProjectOf(ctx context.Context, dir string) (string, error) {
	return a.memory.store.Project(ctx, project.Find(dir, a.Config.Paths.Home))
}

// MemoryView is what the user sees from the workspace, or with all from anywhere.
func (a *App) MemoryView(ctx context.Context, all bool) (memory.View, error) {
	if all || !a.Memory().Exists() {
		return memory.View{All: all}, nil
	}
	name, err := a.ProjectOf(ctx, a.Config.Workspace)
	return memory.View{Project: name}, err
}

// modelView is what the model in use may see. One that is not known counts as hosted.
func (a *App) modelView(ctx context.Context) (memory.View, error) {
	view, err := a.MemoryView(ctx, false)
	view.Hosted = !a.ModelInfo().Local && !a.Config.Memory.ShareLocalTurns
	return view, err
}

// HoldsKnownSecret reports a key or other secret value that this App has met.
func (a *App) HoldsKnownSecret(text string) bool { return a.Env.Redactor.Redact(text) != text }

// Remember stores m: globally if that is asked for or it is about the user, else for the workspace's project.
// A dry run only says what would be stored.
func (a *App) Remember(ctx context.Context, m memory.Memory, global bool) (memory.Added, error) {
	a.Memory()
	added, err := a.remember(ctx, a.Config.Workspace, m, global)
	if err == nil {
		a.embedInBackground()
	}
	return added, err
}

func (a *App) remember(ctx context.Context, dir string, m memory.Memory, global bool) (added memory.Added, err error) {
	if err = m.Check(); err == nil && a.HoldsKnownSecret(m.Text) {
		err = memory.ErrSecret
	}
	if spoken := m.Kind == memory.Turn || m.Kind == memory.Summary; err == nil && !global && (spoken || !rules.AboutUser(m.Text)) {
		m.Project, err = a.ProjectOf(ctx, dir)
	}
	if err != nil || a.Options.DryRun {
		return memory.Added{Memory: m}, err
	}
	all, err := a.memory.store.Add(ctx, m)
	if err != nil {
		return added, err
	}
	return all[0], nil
}

// DescribeAdded tells the user what Remember did.
func (a *App) DescribeAdded(added memory.Added) string {
	if a.Options.DryRun {
		return "Dry run, so this was not remembered: " + added.Line(400)
	}
	return added.Describe()
}

// SearchMemory searches for someone who is waiting for just that, and so gives the embedder time to load.
func (a *App) SearchMemory(ctx context.Context, q memory.Query, byWords bool) (memory.Found, error) {
	const patience = 3 * time.Second
	var unusable error
	if !byWords {
		q.Embedder, q.Patience, unusable = a.embedderFor(patience, false)
	}
	found, err := a.Memory().Search(ctx, q)
	if unusable != nil {
		found.Skipped = unusable
	}
	return found, err
}

// modelMemory implements tools.Keeper.
type modelMemory struct{ a *App }

func (k modelMemory) Search(ctx context.Context, text string, limit int) ([]memory.Memory, error) {
	view, err := k.a.modelView(ctx)
	if err != nil {
		return nil, err
	}
	found, err := k.a.SearchMemory(ctx, memory.Query{Text: text, View: view, Limit: limit + 1}, false)
	// The request at hand would be its own best match.
	turn, memories := k.a.currentTurn(), found.Memories()
	for i, m := range memories {
		if m.ID == turn.ID {
			return append(memories[:i], memories[i+1:]...), err
		}
	}
	return memories[:min(len(memories), limit)], err
}

func (k modelMemory) Overrides(ctx context.Context, m memory.Memory) ([]memory.Memory, error) {
	view, err := k.a.modelView(ctx)
	if err != nil {
		return nil, err
	}
	return k.a.Memory().Overrides(ctx, view, m)
}

func (k modelMemory) Store(ctx context.Context, m memory.Memory) (memory.Added, error) {
	if turn := k.a.currentTurn(); turn.ID != 0 {
		m.Conversation = turn.Conversation
		// A statement shares its turn's date, unless that would put it before what it was approved to replace.
		if m.Origin == memory.ByModel {
			m.At = turn.At
		}
	}
	return k.a.Remember(ctx, m, false)
}

func (k modelMemory) Identify(ctx context.Context, what string) ([]memory.Memory, error) {
	view, err := k.a.modelView(ctx)
	if err != nil {
		return nil, err
	}
	return k.a.Memory().Identify(ctx, view, what)
}

func (k modelMemory) Forget(ctx context.Context, memories []memory.Memory) (string, error) {
	forgotten, err := k.a.Forget(ctx, memories)
	return forgotten.String(), err
}

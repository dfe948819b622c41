package cli

import (
	"context"
	"os"
	"slices"
	"strings"

	"depcheck/internal/check"
	"depcheck/internal/hooks/setup"
	"depcheck/project"
)

func startedByMaven() bool {
	_, started := setup.CallingMaven(os.Getenv)
	return started
}

// followMaven adds the -P and -D of the Maven call, if this is its hook or its plugin.
func (b *buildFlags) followMaven(root check.Root) (call setup.MavenCall, followed bool) {
	call, started := setup.CallingMaven(os.Getenv)
	if !started || !b.hook || root.Tool != project.Maven {
		return call, false
	}
	b.properties = layOver(call.Properties, b.properties)
	b.profiles = slices.Concat(call.Profiles, b.profiles)
	return call, true
}

// judgeAsCalled judges one build, with the -P and -D of the Maven call if this is its hook. A call that departs from
// the configured ones does not make what the machines run: its own build is then judged besides, for no machine.
func (c *checking) judgeAsCalled(ctx context.Context, root check.Root) ([]*judgement, error) {
	flags := c.judgeFlags
	call, followed := flags.followMaven(root)
	if !followed {
		judged, err := c.judge(ctx, root)
		return []*judgement{judged}, err
	}
	settings, err := c.settings(root)
	if err != nil {
		return nil, err
	}
	configured := strings.FieldsFunc(strings.Join(settings.Profiles, ","), func(r rune) bool { return r == ',' || r == ' ' })
	isLeftOut := func(profile string) bool { return !slices.Contains(flags.profiles, profile) }
	overrides := slices.ContainsFunc(settings.Properties, func(property string) bool {
		return !slices.Contains(layOver([]string{property}, flags.properties), property)
	})
	if !overrides && (len(call.Profiles) == 0 || !slices.ContainsFunc(configured, isLeftOut)) {
		judged, err := flags.judge(ctx, root)
		if err == nil && call.Hidden {
			judged.Remarks = append(judged.Remarks, "This Maven does not tell the hook its -P and -D, so they were not followed. `depcheck init maven` mends that.")
		}
		return []*judgement{judged}, err
	}
	asConfigured := c.judgeFlags
	asConfigured.onlyModules = true // the plugin's graph is that of the call
	deployed, err := asConfigured.judge(ctx, root)
	if err != nil {
		return nil, err
	}
	flags.machines = []string{"none"}
	called, err := flags.judge(ctx, root)
	if err != nil {
		return nil, err
	}
	deployed.Heading, called.Heading = "as configured", "as Maven was called"
	return []*judgement{deployed, called}, nil
}

package container

import (
	"cmp"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/place/image"
	"depcheck/internal/place/image/built"
	"depcheck/internal/place/image/deploy"
	"depcheck/internal/place/image/dockerfile"
	"depcheck/internal/place/image/saved"
	"depcheck/project"
)

// reading is a container as one tree has it, on one architecture.
type reading struct {
	*image.Image
	files project.Files
	arch  string
	// builtPath is LD_LIBRARY_PATH as it was when the image's libraries were looked for.
	builtPath string
	grant     gpu.Grant
	// service, recipe and plugin are nil where the container has none.
	plugin     *built.Plan
	service    *deploy.Service
	recipe     *recipe
	isEditable bool
}

// recipe is a Dockerfile, with what it is built with.
type recipe struct {
	files project.Files
	name  string
	dockerfile.Options
}

// read remembers its last answer, which serves a whole fleet.
func (c *Container) read(p Project, arch string) (_ *reading, err error) {
	if c.last != nil && c.last.files == p.Files && c.last.arch == arch {
		return c.last, nil
	}
	r := &reading{files: p.Files, arch: arch, grant: gpu.Grant{Given: gpu.Yes, Service: "the container"}}
	switch c.form {
	case fromSaved:
		var s *saved.Saved
		if s, err = c.readSaved(arch); err == nil {
			r.Image = s.Image
		}
	case fromService:
		err = r.readService(c)
	case fromPlugin:
		err = r.readPlugin(p, c.pick)
	case fromDockerfile:
		err = r.readRecipe(&recipe{p.Files, c.file, dockerfile.Options{Target: c.pick, Arch: arch}})
	default:
		r.Image, _ = dockerfile.Named(c.Name, arch)
	}
	if err != nil {
		return nil, err
	}
	path, _ := r.Env.Lookup("LD_LIBRARY_PATH")
	r.builtPath = path.Value
	if r.service != nil {
		r.grant, r.Image = grantOf(r.service, r.Image), r.service.Over(r.Image)
	}
	c.last = r
	return r, nil
}

func (c *Container) readSaved(arch string) (_ *saved.Saved, err error) {
	if c.saved[arch] == nil {
		if c.saved[arch], err = saved.Read(c.Cancel, c.savedAt, arch, c.Progress); err == nil {
			c.saved[arch].Image.Name = c.Name
		}
	}
	return c.saved[arch], err
}

func (r *reading) readPlugin(p Project, module string) error {
	build, err := p.Build()
	if err != nil {
		return err
	}
	if r.plugin, err = built.Read(p.Files, build, module); err == nil {
		r.Image, r.isEditable = r.plugin.Image(r.arch), true
	}
	return err
}

func (r *reading) readRecipe(from *recipe) (err error) {
	r.recipe, r.isEditable = from, true
	r.Image, err = dockerfile.Read(from.files, from.name, from.Options)
	return err
}

func (r *reading) readService(c *Container) (err error) {
	if r.service, err = deploy.Read(r.files, c.file, c.pick, c.Shell); err != nil {
		return err
	}
	s, arch := r.service, cmp.Or(r.service.Arch, r.arch)
	if s.Dockerfile == "" {
		var known bool
		r.Image, known = dockerfile.Named(s.Image, arch)
		r.placeAll(func(project.Span) project.Span { return cmp.Or(s.ImageAt, s.At) })
		r.isEditable, r.System.Arch = known, cmp.Or(s.Arch, r.System.Arch)
		return nil
	}
	from := &recipe{r.files, s.Dockerfile, dockerfile.Options{Target: s.Target, Args: s.BuildArgs, Arch: arch, Context: s.Context}}
	if s.Inline != nil {
		from.files = withInline{r.files, s}
	}
	if err := r.readRecipe(from); err != nil {
		return err
	}
	r.System.Arch = cmp.Or(s.Arch, r.System.Arch)
	if s.Inline != nil {
		r.placeAll(func(at project.Span) project.Span { at, _ = s.Inline.Place(at); return at })
	}
	text, _ := from.files.Read(from.name)
	for _, name := range s.UnknownArgs {
		if strings.Contains(text, "$"+name) || strings.Contains(text, "${"+name) {
			r.Unseen = append(r.Unseen, image.Unseen{At: s.BuildAt, Why: "only the deployment gives the build argument " + name + " its value"})
		}
	}
	return nil
}

// placeAll moves what the image points at into the file that names it or holds its Dockerfile.
func (r *reading) placeAll(place func(project.Span) project.Span) {
	r.At, r.Entrypoint.At, r.Cmd.At = place(r.At), place(r.Entrypoint.At), place(r.Cmd.At)
	for i := range r.Unseen {
		r.Unseen[i].At = place(r.Unseen[i].At)
	}
	for i := range r.Env {
		r.Env[i].At = place(r.Env[i].At)
	}
}

// withInline shows a service's inline Dockerfile in the Compose file's place.
type withInline struct {
	project.Files
	service *deploy.Service
}

func (f withInline) Read(name string) (string, error) {
	if name == f.service.Dockerfile {
		return f.service.Inline.Text, nil
	}
	return f.Files.Read(name)
}

func grantOf(s *deploy.Service, base *image.Image) gpu.Grant {
	access := s.Access(base)
	grant := gpu.Grant{Given: access.Granted, Service: "the service " + s.Name, At: access.At, Why: access.Why}
	if access.Unless != "" {
		grant.Why += ", and so gets none, unless " + access.Unless
	}
	request := "an entry in deploy.resources.reservations.devices"
	if s.Kubernetes {
		grant.Service, request = "the container "+s.Name, "nvidia.com/gpu in resources.limits"
	}
	if !access.Asks {
		grant.Entry = request
	}
	return grant
}

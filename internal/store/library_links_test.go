package store

import "testing"

func TestALinkOutlastsSavesUntilItIsWithdrawn(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() testStore) {
		s := open()
		ctx := t.Context()
		_, err := s.SetPackLink(ctx, "ann", "p", "first")
		wantError(t, "linking nothing", err, ErrNotFound)
		for i, link := range []string{"first", "second"} {
			pack := Pack{Owner: "ann", ID: "p", Revision: int64(i + 1), About: []byte("{}"), Body: []byte(link)}
			check(t, s.SavePack(ctx, pack))
			if now, err := s.SetPackLink(ctx, "ann", "p", link); now != "first" || err != nil {
				t.Errorf("after offering %s the link is %q, %v", link, now, err)
			}
		}
		if pack, err := s.PackByLink(ctx, "first"); string(pack.Body) != "second" || err != nil {
			t.Errorf("the link gives %+v, %v", pack, err)
		}
		_, err = s.SetPackLink(ctx, "ann", "p", "")
		check(t, err)
		for _, link := range []string{"first", ""} {
			_, err = s.PackByLink(ctx, link)
			wantError(t, "a withdrawn link", err, ErrNotFound)
		}
	})
}

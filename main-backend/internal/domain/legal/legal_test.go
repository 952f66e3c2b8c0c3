package legal_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/legal"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/fault"
)

func answer(terms, privacy int, oldEnough bool) legal.Answer {
	return legal.Answer{Versions: map[legal.Kind]int{legal.Terms: terms, legal.Privacy: privacy}, OldEnough: oldEnough}
}

func TestNothingIsAskedOrRecordedBeforeSomethingIsPublished(t *testing.T) {
	added, err := legal.Standing{}.Agree(answer(0, 0, true), fixture.Noon)
	require.NoError(t, err)
	assert.Empty(t, added)

	_, err = legal.Standing{}.Agree(answer(1, 0, true), fixture.Noon)
	assert.ErrorIs(t, err, legal.ErrOutdated)
}

func TestAConsentIsToAllThatIsDueAndANewVersionAsksOnlyForItself(t *testing.T) {
	s := legal.Standing{Current: []legal.Edition{{Kind: legal.Terms, Version: 1}, {Kind: legal.Privacy, Version: 1}}}
	for _, partial := range []legal.Answer{answer(1, 1, false), answer(1, 0, true), answer(0, 1, true)} {
		added, err := s.Agree(partial, fixture.Noon)
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err), partial)
		assert.Empty(t, added)
	}

	var err error
	s.Given, err = s.Agree(answer(1, 1, true), fixture.Noon)
	require.NoError(t, err)
	assert.Empty(t, s.Due())
	assert.False(t, s.AgeDue())

	s.Current[0].Version = 2
	_, err = s.Agree(answer(1, 1, true), fixture.Noon)
	require.ErrorIs(t, err, legal.ErrOutdated)
	added, err := s.Agree(answer(2, 0, false), fixture.Noon)
	require.NoError(t, err)
	assert.Equal(t, []legal.Consent{{Subject: "terms", Version: 2, GivenAt: fixture.Noon}}, added)
}

func TestADraftNeedsAKindAndKoreanWithinTheLimit(t *testing.T) {
	longest := strings.Repeat("가", legal.MaxLength)
	_, err := legal.Draft(legal.Terms, legal.Text{Korean: longest}, fixture.Noon)
	require.NoError(t, err)

	for kind, typed := range map[legal.Kind]legal.Text{"cookies": {Korean: "가"}, legal.Terms: {English: "Terms"}, legal.Privacy: {Korean: longest + "가"}} {
		_, err := legal.Draft(kind, typed, fixture.Noon)
		assert.Equal(t, fault.KindInvalid, fault.KindOf(err), kind)
	}
}

import pytest

from tuxedo_rouge_et_noir import rows


@pytest.mark.parametrize(
    ("reds", "blacks", "figures"),
    [
        (
            (12, 12, 12, 12, 12, 12, 12, 12, 12, 48),
            (3, 9, 0, 12, 7, 1, 12, 5, 8, 30),
            (0.89138521108093, 0.02059595286535, -0.0008264732812),
        ),
        (
            (12, 12, 12, 0, 0, 0, 0, 0, 0, 1),
            (12, 9, 2, 1, 0, 0, 0, 0, 0, 0),
            (0.64812642836207, 0.24405338051714, -6.1499e-10),
        ),
        (
            (0, 12, 3, 0, 1, 0, 2, 0, 0, 2),
            (0, 12, 0, 4, 0, 0, 0, 1, 0, 0),
            (0.7924249577862, 0.09228480744777, 4.530877118e-05),
        ),
        (
            (12, 0, 0, 1, 0, 3, 0, 0, 2, 1),
            (11, 0, 5, 0, 2, 0, 0, 0, 0, 3),
            (0.84563772620716, 0.09094614197237, -9.370474664e-05),
        ),
    ],
)
def test_shoes_too_long_to_deal_every_way_get_the_figures_of_the_first_release(reds, blacks, figures):
    assert rows.chances(reds, blacks) == pytest.approx(figures, abs=1e-13)

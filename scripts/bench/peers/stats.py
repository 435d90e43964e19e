# python stats.py MATRIX ROWS LAMBDAS: times Python on a matrix of doubles, stored by column with the response last.
import sys
import time
import warnings

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LassoCV, LinearRegression, RidgeCV, enet_path
from sklearn.model_selection import PredefinedSplit
from statsmodels.stats.outliers_influence import variance_inflation_factor

warnings.simplefilter("ignore")
table = np.fromfile(sys.argv[1]).reshape(-1, int(sys.argv[2])).T
x, y = table[:, :-1], table[:, -1]
ridge, lasso, elastic = np.fromfile(sys.argv[3]).reshape(3, -1)
folds = PredefinedSplit(np.arange(len(y)) % 10)


def report(task, tool, run):
    least, deadline = np.inf, time.perf_counter() + 0.3
    while (start := time.perf_counter()) < deadline:
        run()
        least = min(least, time.perf_counter() - start)
    print(task, tool, least, sep="\t")


def scaled():
    return (x - x.mean(0)) / x.std(0)


def inverse_and_eigenvalues():
    r = np.corrcoef(x.T)
    return np.linalg.inv(r), np.linalg.eigvalsh(r)


def belsley():
    r = np.linalg.qr(np.column_stack([np.ones(len(y)), x]), mode="r")
    _, values, vectors = np.linalg.svd(r / np.linalg.norm(r, axis=0))
    variances = (vectors / values[:, None]) ** 2
    return values[0] / values, variances / variances.sum(0)


def each_vif():
    z = sm.add_constant(x)
    return [variance_inflation_factor(z, column) for column in range(1, z.shape[1])]


if x.shape[0] > x.shape[1]:
    report("VIF", "numpy¹", lambda: np.linalg.inv(np.corrcoef(x.T)))
    if x.shape[1] < 100:
        report("VIF", "statsmodels", each_vif)
    report("VIF and condition number", "numpy¹", inverse_and_eigenvalues)
    report("Belsley", "numpy", belsley)
    report("least squares", "statsmodels", lambda: sm.OLS(y, sm.add_constant(x)).fit().pvalues)
report("minimum norm", "numpy", lambda: np.linalg.lstsq(scaled(), y - y.mean(), rcond=None))
report("minimum norm", "scikit-learn", lambda: LinearRegression().fit(scaled(), y))
report("ridge path", "scikit-learn³", lambda: RidgeCV(len(y) * ridge).fit(scaled(), y))
report("lasso path", "scikit-learn²", lambda: enet_path(scaled(), y - y.mean(), l1_ratio=1, alphas=lasso))
report("elastic-net path", "scikit-learn²", lambda: enet_path(scaled(), y - y.mean(), l1_ratio=0.5, alphas=elastic))
report("lasso, 10 folds", "scikit-learn²", lambda: LassoCV(alphas=lasso, cv=folds).fit(scaled(), y))

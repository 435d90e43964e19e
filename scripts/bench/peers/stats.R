# Rscript stats.R MATRIX ROWS LAMBDAS: times R on a matrix of doubles, stored by column with the response last.
suppressMessages({ library(car); library(glmnet); library(MASS) })
arguments <- commandArgs(TRUE)
table <- matrix(readBin(arguments[1], "double", file.size(arguments[1]) / 8), as.integer(arguments[2]))
x <- table[, -ncol(table)]
y <- table[, ncol(table)]
frame <- data.frame(x, y)
lambdas <- matrix(readBin(arguments[3], "double", 300), 100)
# glmnet scales the response, which changes the weight of the ridge penalty.
spread <- sqrt(mean((y - mean(y))^2))
weight <- (1 + spread) / 2
folds <- (seq_along(y) - 1) %% 10 + 1

report <- function(task, tool, code) {
  code <- substitute(code)
  times <- c()
  while (sum(times) < 0.3) {
    start <- Sys.time()
    eval(code)
    times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
  }
  cat(task, "\t", tool, "\t", min(times), "\n", sep = "")
}

if (nrow(x) > ncol(x)) {
  report("VIF", "solve(cor)¹", diag(solve(cor(x))))
  if (ncol(x) < 100) report("VIF", "car", vif(lm(y ~ ., frame)))
  report("VIF and condition number", "eigen(cor)¹", { r <- cor(x); diag(solve(r)); eigen(r, TRUE, TRUE) })
  report("Belsley", "svd", {
    z <- cbind(1, x)
    parts <- svd(qr.R(qr(sweep(z, 2, sqrt(colSums(z^2)), "/"))), nu = 0)
    proportions(t(parts$v^2) / parts$d^2, 2)
  })
  report("least squares", "lm", summary(lm(y ~ x)))
}
report("minimum norm", "ginv", ginv(scale(x)) %*% y)
report("ridge path", "lm.ridge", lm.ridge(y ~ x, lambda = nrow(x) * lambdas[, 1]))
report("ridge path", "glmnet²", glmnet(x, y, alpha = 0, lambda = spread * lambdas[, 1]))
report("lasso path", "glmnet²", glmnet(x, y, lambda = lambdas[, 2]))
report("elastic-net path", "glmnet²", glmnet(x, y, alpha = 0.5 / weight, lambda = weight * lambdas[, 3]))
report("ridge, 10 folds", "glmnet²", cv.glmnet(x, y, alpha = 0, lambda = spread * lambdas[, 1], foldid = folds))
report("lasso, 10 folds", "glmnet²", cv.glmnet(x, y, lambda = lambdas[, 2], foldid = folds))

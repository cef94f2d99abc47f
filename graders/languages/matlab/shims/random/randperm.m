function values = randperm(n, k)
  if nargin < 2, k = n; end
  values = croupier_ask(sprintf('order %d %d', n, k), k)' + 1;
end

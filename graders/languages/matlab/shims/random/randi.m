function values = randi(range, varargin)
  values = zeros(varargin{:});
  if isscalar(range), range = [1 range]; end
  values(:) = croupier_ask(sprintf('int %d %d %d', range, numel(values)), numel(values));
end

function values = rand(varargin)
  values = zeros(varargin{:});
  values(:) = croupier_ask(sprintf('unit %d', numel(values)), numel(values));
end

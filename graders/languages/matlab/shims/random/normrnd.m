function values = normrnd(centre, spread, varargin)
  values = centre + spread .* randn(varargin{:});
end

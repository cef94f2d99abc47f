function joined = strcat(varargin)
  joined = string('');
  for k = 1:nargin
    joined = joined + varargin{k};
  end
end

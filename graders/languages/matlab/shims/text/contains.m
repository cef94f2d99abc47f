function answer = contains(text, patterns, varargin)
  answer = count(text, patterns, varargin{:}) > 0;
end

function self = dictionary(varargin)
  % Keys and values are columns, in the order of their arrival.
  self = class(struct('keys', {[]}, 'values', {[]}), 'dictionary');
  for k = 1:2:nargin
    self = subsasgn(self, substruct('()', varargin(k)), varargin{k + 1});
  end
end

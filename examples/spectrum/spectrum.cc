/* Read named signals, one a line, and report the strongest tone in each.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <algorithm>
#include <complex>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

using Signal = std::vector<float>;

static Signal
read_signal (std::istream &in)
{
  Signal signal (std::istream_iterator<float> (in), {});
  if (!in.eof () || signal.empty ())
    throw std::runtime_error ("sample " + std::to_string (signal.size () + 1)
			      + " is not a number");
  return signal;
}

/* Return the magnitudes of the Fourier transform, up to half the rate.  */

static Signal
spectrum (const Signal &signal)
{
  Signal bins (signal.size () / 2 + 1);
  for (std::size_t bin = 0; bin < bins.size (); bin++)
    {
      const auto turn = std::polar (1.0f, 6.2831853f * bin / signal.size ());
      std::complex<float> sum;
      for (float sample : signal)
	sum = sum * turn + sample;
      bins[bin] = std::abs (sum) / signal.size ();
    }
  return bins;
}

int
main ()
{
  std::map<std::string, Signal> spectra;
  for (std::string name, line; std::getline (std::cin >> name, line);)
    try
      {
	std::istringstream samples (line);
	spectra[name] = spectrum (read_signal (samples));
      }
    catch (const std::exception &error)
      {
	std::cout << name << ": " << error.what () << '\n';
      }

  std::cout << std::fixed << std::setprecision (3);
  for (const auto &[name, bins] : spectra)
    {
      auto peak = std::max_element (bins.begin (), bins.end ());
      std::cout << name << ": bin " << peak - bins.begin () << ", magnitude "
		<< *peak << '\n';
    }
}
